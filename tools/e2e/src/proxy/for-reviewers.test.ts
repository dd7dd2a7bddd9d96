import { recordsIn } from "@hubward/proxy";
import { describe, expect, test } from "vitest";
import { comment, step } from "../changes/steps.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "./notes.ts";

const hub = await useHub();
const REVIEW_ALL = { rules: [{ tools: "*", policy_input_mode: "review_required" }] };
const MERGE = { ...APP, pullNumber: 16 };
const COMMENT = { ...APP, issue_number: 1, body: "Hello", confirm: true };
const NOTE = "A reviewer approved this call, and said: Tell Mona too.";

/** The plain server queues a public write after a private read. */
async function afterPrivateRead() {
  const agent = Object.assign(await hub.connect(), { approvals: recordsIn(hub.store).approvals });
  await agent.call("get_file_contents", { owner: "acme", repo: "internal", path: "README.md" });
  return agent;
}

describe.for([
  ["a proxy", () => guard(hub.service(), REVIEW_ALL)],
  ["the plain server", afterPrivateRead],
])("in the queue of %s", ([, connect]) => {
  test("a merge has its diff and checks, alone and in a set, and the agent gets neither", async () => {
    const { diff } = await hub.call("pull_request_read", { ...MERGE, method: "get_diff" });
    const code = { diff, checks: { state: "success", results: expect.arrayContaining([expect.anything()]) } };
    const agent = await connect();
    const lone = await agent.fail("merge_pull_request", MERGE);
    expect((await agent.approvals.get(lone.approval_id)).preview.code).toEqual(code);
    const set = await agent.fail("apply_changes", { steps: [comment(1), step("merge_pull_request", MERGE, "merge")] });
    expect((await agent.approvals.get(set.approval_id)).preview.code_by_step).toEqual({ merge: code });
    const dryRun = await agent.sdk.callTool({ name: "merge_pull_request", arguments: { ...MERGE, confirm: false } });
    expect(JSON.stringify([lone, set, dryRun])).not.toContain("diff --git");
  });

  test.for([
    ["add_issue_comment", COMMENT],
    ["apply_changes", { steps: [comment(1), comment(2)], confirm: true }],
  ])("the reason for approving %s reaches the agent, once", async ([tool, args]) => {
    const agent = await connect();
    const { approval_id } = await agent.fail(tool, args);
    await agent.approvals.decide(approval_id, "approved", "reviewer", "Tell Mona too.");
    expect(await agent.call(tool, args)).toMatchObject({ written: true, warnings: [NOTE] });
  });
});

test("the reason follows the result of another server", async () => {
  const { sdk, fail, approvals } = await guard(notes(), REVIEW_ALL);
  const { approval_id } = await fail("put_note", { note_id: "a" });
  await approvals.decide(approval_id, "approved", "reviewer", "Tell Mona too.");
  const { content } = await sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
  expect(content.map(({ text }) => text)).toEqual(['{"etag":"one"}', NOTE]);
});
