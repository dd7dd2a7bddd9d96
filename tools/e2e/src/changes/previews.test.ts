import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { agreeing, FIX_A_TYPO, statuses, step } from "./steps.ts";

const hub = await useHub();

const outlineOf = async (steps) => (await hub.call("apply_changes", { steps, confirm: false })).preview.outline;
const push = (branch, path) => step("push_files", { branch, message: "Bump", files: [{ path, content: "1\n" }] });

test("a step that cannot be planned yet says what it does", async () => {
  const outline = await outlineOf(FIX_A_TYPO);
  for (const summary of [
    "Update issue #{{hubward:pr.number}}",
    "Add issue comment on #{{hubward:pr.number}}",
    "Merge pull request #{{hubward:pr.number}}",
  ])
    expect(outline).toContain(summary);
});

test.for([
  [push("next", "a.txt"), 1],
  [step("create_branch", { branch: "next" }), 0],
])("only the step that makes a branch tells of a new one", async ([first, times]) => {
  const outline = await outlineOf([first, push("next", "b.txt")]);
  expect(outline).toContain("2. Commit 1 file to the branch next");
  expect(outline.split("to a new branch")).toHaveLength(times + 1);
});

test("the odd one out among like risky steps comes first", async () => {
  const steps = Array.from({ length: 12 }, (_, index) => push(`bump-${index}`, index === 9 ? "deploy.sh" : "VERSION"));
  expect((await outlineOf(steps)).match(/^ {4}(\d+)\. /m)[1]).toBe("10");
});

test("a step that was previewed from its arguments is not sent with a warning that nobody has seen", async () => {
  const { asked, user } = agreeing();
  const agent = await hub.connect({ user });
  const steps = [
    step("issue_write", { method: "create", title: "New", labels: ["bug"] }, "new"),
    step("issue_write", { method: "update", issue_number: "{{hubward:new.number}}", labels: [] }),
  ];
  const first = await agent.call("apply_changes", { steps });
  expect([statuses(first), first.failed]).toMatchObject([["done", "failed"], [{ code: "confirmation_required" }]]);
  expect(statuses(await agent.call("apply_changes", { change_set: first.change_set }))).toEqual(["done", "done"]);
  expect(asked[1]).toContain("This removes all labels: bug");
});

test("a commit to a branch that the set has deleted is shown on the default branch's head, and builds on it", async () => {
  const [branch, { commit }] = ["feature/free-shipping", await hub.github("GET /repos/acme/app/branches/main")];
  const steps = [step("delete_branch", { branch }), push(branch, "a.txt")];
  expect((await outlineOf(steps)).split("2. ")[1]).toContain(`branch: main; head: ${commit.sha}`);
  expect(statuses(await hub.write("apply_changes", { steps }))).toEqual(["done", "done"]);
});
