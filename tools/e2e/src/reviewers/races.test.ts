import { expect, test } from "vitest";
import { APP } from "../harness/hub.ts";
import { createSchema } from "../harness/postgres.ts";
import { startGateway } from "../identity/gateway.ts";

const POSTGRES = process.env.HUBWARD_TEST_POSTGRES;
const RULES = [{ effects: "write", policy_input_mode: "review_required", approvals: 2 }];
const FLAGS = ["--sandbox", "--public-url", "https://gateway.example"];

test("verdicts that race at two replicas count each person once, and a denial wins", async () => {
  const one = await startGateway(RULES, FLAGS, POSTGRES ? { HUBWARD_STORE: await createSchema(POSTGRES) } : {});
  const other = await startGateway(RULES, FLAGS, one.env);
  const agent = await one.connectWith(await one.keys.add({ name: "bot", role: "caller" }));
  const add = (name) => one.keys.add({ name, role: "reviewer" });
  const [ada, bob, eve] = [await add("ada"), await add("bob"), await add("eve")];

  /** Each gives their verdict at both replicas, all at once. */
  async function race(body, verdicts) {
    const { content } = await agent.callTool("add_issue_comment", { ...APP, issue_number: 1, body });
    const { approval_id: id } = JSON.parse(content[0].text).error;
    const decide = ({ url }, [key, verdict = "approved"]) =>
      fetch(new URL(`/dashboard/api/approvals/${id}`, url), {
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
