import { EventEmitter, once } from "node:events";
import { setImmediate } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { fleetOn } from "../operating/fleet.ts";
import { agree } from "../harness/clients.ts";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { THOROUGH } from "../harness/seed.ts";
import { unreliableStore } from "../harness/unreliable-store.ts";
import { ALLOW_ALL, comment, HURRIED, statuses, step } from "./steps.ts";

const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const hub = await useHub({ toolsets: undefined });
const commentsOn = (number) => ({ method: "POST", when: ({ path }) => path.endsWith(`/${number}/comments`) });
const loseReply = (which) => hub.sandbox.inject({ ...which, times: 1, applied: true, status: 502 });
const copies = async (number, text) =>
  (await hub.github(`GET /repos/acme/app/issues/${number}/comments?per_page=100`)).filter(({ body }) => body === text)
    .length;

/** Holds the first comment on an issue. `arrival` resolves once it is there. */
function holdComment(number) {
  const sandbox = new EventEmitter();
  const when = (request) => commentsOn(number).when(request) && sandbox.emit("arrival");
  return { arrival: once(sandbox, "arrival"), release: hub.hold({ method: "POST", times: 1, when }) };
}

describe.for(["server", "proxy"])("at the %s", (place) => {
  const connect = (options) =>
    place === "server" ? hub.connect(options) : guard(hub.service(), { rules: [ALLOW_ALL] }, options);

  test("a step whose reply was lost is written once, even if it is repeated alone first", async () => {
    const agent = await connect();
    const lost = comment(2, "Once");
    loseReply(commentsOn(2));
    const { change_set } = await agent.write("apply_changes", { steps: [comment(1), lost, comment(4)] });
    await agent.write(lost.tool, lost.arguments);
    expect(statuses(await agent.call("apply_changes", { change_set }))).toEqual(["done", "done", "done"]);
    expect(await copies(2, "Once")).toBe(1);
  });

  test("a step is not taken for a repeat of an equal one, during which the call was cancelled", async () => {
    const agent = await connect();
    const args = { steps: [comment(2, "Twice"), comment(2, "Twice")], confirm: true };
    const { arrival, release } = holdComment(2);
    const host = new AbortController();
    const cancelled = agent.sdk.callTool({ name: "apply_changes", arguments: args }, { signal: host.signal });
    await arrival;
    host.abort();
    await expect(cancelled).rejects.toThrow("abort");
    await agent.sdk.listTools();
    release();
    await vi.waitFor(async () => expect(statuses(await agent.call("apply_changes", args))).toEqual(["done", "done"]), {
      timeout: 10_000,
    });
    expect(await copies(2, "Twice")).toBe(2);
  });

  test("a set that is running can neither be gone on with nor undone", async () => {
    const agent = await connect();
    const steps = [comment(1), comment(2, "Once")];
    const { change_set } = await agent.call("apply_changes", { steps, confirm: false });
    const { arrival, release } = holdComment(2);
    const running = agent.call("apply_changes", { change_set, confirm: true });
    await arrival;
    for (const [tool, args] of [
      ["apply_changes", { steps }],
      ["apply_changes", { change_set }],
      ["undo_changes", { change_set }],
    ])
      expect(await agent.fail(tool, { ...args, confirm: true })).toMatchObject({ code: "conflict" });
    release();
    expect([statuses(await running), await copies(2, "Once")]).toEqual([["done", "done"], 1]);
  });

  test.for([["fails once", false], ...(THOROUGH ? [["goes away", true]] : [])])(
    "whenever the store %s, the answer says if anything was written, and a repeat writes the rest",
    { timeout: 120_000 },
    async ([, isOutage]) => {
      const { store, fail } = unreliableStore();
      const agent = await connect({ store, log: (line) => expect(line).toContain("ECONNREFUSED") });
      for (let nth = 1; ; nth += THOROUGH || nth < 7 ? 1 : 9) {
        const body = `Use ${nth}`;
        const args = { steps: [comment(1, body), comment(1, body)], confirm: true };
        const before = hub.mutations().length;
        let uses = 0;
        fail(() => (isOutage ? ++uses >= nth : ++uses === nth));
        const { value } = await agent.attempt("apply_changes", args);
        await setImmediate().then(setImmediate);
        fail(() => false);
        const { written = false, change_set } = value.error ?? value;
        expect(written, JSON.stringify(value)).toBe(hub.mutations().length > before);
        if (value.error || value.failed) await agent.call("apply_changes", written ? { change_set } : args);
        expect(hub.mutations().length - before, JSON.stringify(value)).toBe(2);
        if (uses < nth) break;
      }
    },
  );
});

test("a commit on top of an unseen one is not merged, even if its reply was lost", async () => {
  const branch = "any-case-codes";
  const push = step("push_files", { branch, message: "More", files: [{ path: "more.md", content: "x" }] });
  const { change_set } = await (
    await hub.connect({ ...HURRIED, user: agree })
  ).call("apply_changes", {
    steps: [comment(1), push, step("merge_pull_request", { pullNumber: 16, bypass_rules: true })],
  });
  await hub.github("PUT /repos/acme/app/contents/theirs.js", { branch, message: "Other", content: "" });
  loseReply({ when: ({ mutation }) => mutation });
  expect(statuses(await hub.call("apply_changes", { change_set }))).toEqual(["done", "unknown", "skipped"]);
  expect((await hub.call("apply_changes", { change_set })).failed).toMatchObject([
    { step: "3", code: "stale", message: expect.stringContaining("head_sha") },
  ]);
});

test.for([["SQLite", undefined], ...(POSTGRES ? [["PostgreSQL", POSTGRES]] : [])])(
  "on %s, a server that is killed in mid-set leaves it to two others, which write each step once",
  { timeout: 90_000 },
  async ([, store]) => {
    const { server } = await fleetOn(hub.sandbox, store);
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => server(["--elicitation=off"])));
    const steps = [
      step("issue_write", { method: "create", title: "Made once" }, "bug"),
      comment(2, "Once"),
      comment("{{hubward:bug.number}}", "Once"),
    ];
    const { change_set } = await first.call("apply_changes", { steps, confirm: false });
    hub.sandbox.inject({
      method: "POST",
      when: (request) => commentsOn(2).when(request) && first.child.kill("SIGKILL"),
      times: 1,
      until: first.ended,
      connection: "reset",
      applied: true,
    });
    await expect(first.call("apply_changes", { change_set, confirm: true })).rejects.toThrow(/./);

    const finish = async (replica) => {
      const result = await replica.call("apply_changes", { change_set });
      expect(statuses(result)).toEqual(["done", "done", "done"]);
      return result.steps[0].number;
    };
    const [number] = await Promise.all(
      others.map((replica) => vi.waitFor(() => finish(replica), { timeout: 60_000, interval: 200 })),
    );
    expect([await copies(2, "Once"), await copies(number, "Once"), hub.mutations().length]).toEqual([1, 1, 3]);
  },
);
