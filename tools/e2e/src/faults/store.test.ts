import { setImmediate } from "node:timers/promises";
import { recordsIn } from "@hubward/proxy";
import { verifyChain } from "@hubward/proxy/records";
import { describe, expect, test } from "vitest";
import { agree } from "../harness/clients.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { unreliableStore } from "../harness/unreliable-store.ts";

const hub = await useHub({ toolsets: ["essentials"], rateLimit: 1000 });
const REVIEWED = { rules: [{ policy_input_mode: "review_required", budget: { calls: 1000, per_minutes: 1 } }] };

/** Fails the store at each of its uses in turn, with a new write each time, until a write meets no failure. */
async function atEachStep(fail, isOutage, write) {
  for (let nth = 1; ; nth++) {
    let uses = 0;
    const strike = () => fail(() => (isOutage ? ++uses >= nth : ++uses === nth));
    // What follows the answer is a step too.
    const mend = () =>
      setImmediate()
        .then(setImmediate)
        .then(() => fail(() => false));
    await write({ ...APP, issue_number: 1, body: `Step ${nth}`, confirm: true }, strike, mend);
    if (uses < nth) return expect(nth).toBeGreaterThan(10);
  }
}

const sent = async ({ body }) =>
  (await hub.github("GET /repos/acme/app/issues/1/comments?per_page=100")).filter((one) => one.body === body).length;

async function resume({ sdk }, approval_id) {
  const { content } = await sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
  return JSON.parse(content[0].text);
}

describe.for([
  ["fails once", false],
  ["goes away", true],
])("whenever the store %s", ([, isOutage]) => {
  test.for([
    ["confirm: true", {}],
    ["a user's answer", { user: agree }],
  ])("during a write by %s, the answer says whether it was made, and a repeat makes it once", async ([, options]) => {
    const { store, fail } = unreliableStore();
    const agent = await hub.connect({ ...options, store, log: (line) => expect(line).toContain("ECONNREFUSED") });
    await atEachStep(fail, isOutage, async (args, strike, mend) => {
      strike();
      const { value } = await agent.attempt("add_comment", args);
      await mend();
      expect([value.written ?? value.error.code, await sent(args)]).toEqual(
        value.written ? [true, 1] : ["unavailable", 0],
      );
      if (!value.written) await agent.call("add_comment", args);
      expect(await sent(args)).toBe(1);
    });
  });

  test.for([
    ["its own store", () => hub.service()],
    ["the proxy's store", (store) => hub.service({ journal: store, log: () => {} })],
  ])("before a server with %s, an approved write is made once in the end", async ([, serverOn]) => {
    const { store, intact, fail } = unreliableStore();
    const agent = await guard(serverOn(store), REVIEWED, { store });
    const { approvals, audit } = recordsIn(intact);
    await atEachStep(fail, isOutage, async (args, strike, mend) => {
      const { approval_id } = await agent.fail("add_comment", args);
      await approvals.decide(approval_id, "approved", "maintainer");
      strike();
      const value = await resume(agent, approval_id);
      await mend();
      expect([value.written ?? value.error.code, await sent(args)]).toEqual(
        value.written ? [true, 1] : ["unavailable", 0],
      );
      if (!value.written) expect((await resume(agent, approval_id)).written).toBe(true);
      // An agent that never got the answer asks again.
      await resume(agent, approval_id);
      expect([await sent(args), await approvals.require(approval_id)]).toMatchObject([
        1,
        { outcome: { written: true } },
      ]);
    });
    expect(await verifyChain(audit.texts())).toMatchObject({ intact: true });
  });

  test("before another server, an approved write is neither doubled nor burnt", async () => {
    const { store, intact, fail } = unreliableStore();
    const agent = await guard({ ...hub.service({ confirm: "none" }), extensions: undefined }, REVIEWED, { store });
    await atEachStep(fail, isOutage, async (args, strike, mend) => {
      const { approval_id } = await agent.fail("add_comment", args);
      await recordsIn(intact).approvals.decide(approval_id, "approved", "maintainer");
      strike();
      const value = await resume(agent, approval_id);
      await mend();
      if (!value.written) expect((await resume(agent, approval_id)).written).toBe(true);
      await resume(agent, approval_id);
      expect(await sent(args)).toBe(1);
    });
  });
});
