import { recordsIn } from "@hubward/proxy";
import { createGatewayDashboard } from "@hubward/proxy/dashboard";
import { openStore } from "@hubward/store";
import { expect, onTestFinished, test } from "vitest";
import { guard, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { createSchema } from "../harness/postgres.ts";
import { PAGE } from "./desk.ts";

const hub = await useHub();
const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const rules = [{ effects: "write", policy_input_mode: "review_required", approvals: 2 }];

async function startReplica(place) {
  const store = await openStore(place);
  onTestFinished(() => store.close());
  const records = recordsIn(store);
  return { store, ...records, ...createGatewayDashboard({ records, assets: {}, page: new URL(PAGE), log() {} }) };
}

test("verdicts that race at two replicas count each person once, and a denial wins", async () => {
  const place = POSTGRES ? await createSchema(POSTGRES) : scratchFile("store.db", "");
  const [one, other] = [await startReplica(place), await startReplica(place)];
  const agent = await guard(hub.service(), { rules }, { store: one.store });
  const add = (name) => one.keys.add({ name, role: "reviewer" });
  const [ada, bob, eve] = [await add("ada"), await add("bob"), await add("eve")];

  /** Each gives their verdict at both replicas, all at once. */
  async function race(body, verdicts) {
    const id = String((await agent.fail("add_issue_comment", { ...APP, issue_number: 1, body })).approval_id);
    const decide = ({ routes }, [key, verdict = "approved"]) =>
      routes.request(`/dashboard/api/approvals/${id}`, {
        method: "POST",
        headers: { authorization: `Bearer ${key}` },
        body: JSON.stringify({ verdict }),
      });
    const replies = await Promise.all(verdicts.flatMap((verdict) => [decide(one, verdict), decide(other, verdict)]));
    const { state, approvals } = await one.approvals.require(id);
    return {
      state,
      given: new Set(approvals.given.map(({ by }) => by)).size,
      taken: replies.filter(({ ok }) => ok).length,
    };
  }

  for (const round of [1, 2, 3]) {
    expect(await race(`One ${round}`, [[ada], [ada]])).toEqual({ state: "pending", given: 1, taken: 1 });
    expect(await race(`Three ${round}`, [[ada], [bob], [eve]])).toEqual({ state: "approved", given: 2, taken: 2 });
    expect((await race(`No ${round}`, [[ada], [eve, "denied"], [bob]])).state).toBe("denied");
  }
});
