import { describe, expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { addRules, pull, pushTo, requireQueue } from "../harness/pulls.ts";
import { compareStates, readState } from "../harness/state.ts";
import { agreeing, ALLOW_ALL, FIX_A_TYPO, statuses, step } from "./steps.ts";

const hub = await useHub();

const update = (args) => step("update_pull_request", { pullNumber: 16, ...args });
const requireCheck = () =>
  addRules(hub, {
    type: "required_status_checks",
    parameters: { required_status_checks: [{ context: "slow" }], strict_required_status_checks_policy: false },
  });

async function prepare(arrange, tool) {
  await arrange(hub);
  await hub.call(tool, { ...pull(16), confirm: false });
  await hub.write(tool, pull(16));
}

describe.for([
  ["its place in the queue", requireQueue, "enqueue_pull_request", "dequeue_pull_request"],
  ["its auto-merge", requireCheck, "enable_auto_merge", "disable_auto_merge"],
])("an undo gives a pull request back %s, under one question", ([, arrange, start, stop]) => {
  const stopping = step(stop, { pullNumber: 16 });
  test.for([
    ["it was made a draft", () => [update({ draft: true })]],
    ["it was closed", () => [update({ state: "closed" })]],
    ["its branch was deleted", (branch) => [step("delete_branch", { branch })]],
    ["that was ended first", () => [stopping, update({ draft: true })]],
    ["that was ended afterwards", () => [update({ draft: true }), stopping], true],
  ])("after %s", async ([, stepsFor, isProxied]) => {
    await prepare(arrange, start);
    const { asked, user } = agreeing();
    const agent = await (isProxied ? guard(hub.service(), { rules: [ALLOW_ALL] }, { user }) : hub.connect({ user }));
    const before = await readState(hub);
    const { head } = await hub.github("GET /repos/acme/app/pulls/16");
    const { change_set } = await agent.call("apply_changes", { steps: stepsFor(head.ref) });
    const undone = await agent.call("undo_changes", { change_set });
    expect([undone.failed, undone.not_undone, asked.length]).toEqual([undefined, [], 2]);
    expect(compareStates(before, await readState(hub))).toEqual({});
  });
});

test("an undo does not queue a commit that was pushed since", async () => {
  await prepare(requireQueue, "enqueue_pull_request");
  const agent = await hub.connect(agreeing());
  const { change_set } = await agent.call("update_pull_request", { ...pull(16), draft: true });
  await pushTo(hub, (await hub.github("GET /repos/acme/app/pulls/16")).head.ref);
  expect(statuses(await agent.call("undo_changes", { change_set }))).toEqual(["done", "skipped"]);
});

test("opening a pull request and turning on its auto-merge is one question, which has the warning", async () => {
  await requireCheck();
  const { asked, user } = agreeing();
  const steps = [...FIX_A_TYPO.slice(0, 3), step("enable_auto_merge", { pullNumber: "{{hubward:pr.number}}" })];
  const result = await (await hub.connect({ user })).call("apply_changes", { steps });
  expect([statuses(result).at(-1), asked]).toEqual(["done", [expect.stringContaining("push later")]]);
});
