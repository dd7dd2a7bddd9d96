import { writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test, vi } from "vitest";
import { runHere } from "../cli/here.mjs";
import { guard, policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const COMMENT = { ...APP, issue_number: 1, body: "Hello" };
const READS = { effects: "read", policy_input_mode: "allow" };
const rules = [
  { groups: "Outside Contractors", tools: "get_file_contents", policy_input_mode: "block" },
  { groups: ["maintainers", "/teams/**"], tools: "add_issue_comment", policy_input_mode: "review_required" },
  READS,
];
const names = ({ tools }) => tools.map(({ name }) => name);

test("rules select by group, and the log has the groups of each call", async () => {
  const ada = await guard(hub.service(), { rules }, { caller: "user:ada", groups: ["staff", "/teams/web/core"] });
  const onChange = vi.fn();
  ada.service.subscribe(onChange);
  const without = await ada.join({ caller: "user:ada", groups: ["staff"] });
  expect(onChange).toHaveBeenCalledWith("tools");
  expect(names(ada)).toContain("add_issue_comment");
  expect(names(without)).not.toContain("add_issue_comment");
  expect((await ada.fail("add_issue_comment", COMMENT)).code).toBe("review_required");
  expect((await without.fail("add_issue_comment", COMMENT)).code).toBe("tool_hidden");
  expect((await ada.decisions()).map(({ groups }) => groups)).toEqual([["staff", "/teams/web/core"], ["staff"]]);
  expect(ada.log).toEqual([]);
});

test("a group's restriction holds in any case, and on every way to the same content", async () => {
  const agent = await guard(hub.service(), { rules }, { groups: ["outside contractors"] });
  const url = `${hub.sandbox.url}/acme/app/blob/main/README.md`;
  expect((await agent.fail("get_file_contents", { ...APP, path: "README.md" })).code).toBe("tool_blocked");
  expect((await agent.fail("get_from_url", { url })).code).toBe("argument_rejected");
  await expect(agent.sdk.readResource({ uri: "repo://acme/app/contents/README.md" })).rejects.toThrow();
  await (await agent.join({ caller: "other" })).call("get_from_url", { url });
});

test("a person's bare name is enough to hold them back, and not to allow them anything", async () => {
  const byName = [
    { callers: "ada@example.com", tools: "get_me", policy_input_mode: "block" },
    { callers: "ada@example.com", tools: "add_issue_comment", policy_input_mode: "allow" },
    READS,
  ];
  const ada = await guard(hub.service(), { rules: byName }, { caller: "user:ada@example.com" });
  expect((await ada.fail("get_me")).code).toBe("tool_blocked");
  expect(names(ada)).not.toContain("add_issue_comment");
});

test("an edit of the policy judges what waits by its caller's groups", async () => {
  const ada = await guard(hub.service(), { rules }, { caller: "user:ada", groups: ["maintainers"] });
  const bob = await ada.join({ caller: "user:bob", groups: ["/teams/web"] });
  const [kept, lost] = [await ada.fail("add_issue_comment", COMMENT), await bob.fail("add_issue_comment", COMMENT)];
  writeFileSync(ada.file, policyText({ rules: [{ ...rules[1], groups: "maintainers" }, READS] }));
  const stateOf = async ({ approval_id }) => (await ada.approvals.get(approval_id)).state;
  await expect.poll(() => stateOf(lost), { timeout: 20_000 }).not.toBe("pending");
  expect(await stateOf(kept)).toBe("pending");
});

test("a change set that waits goes on under the same person's next groups", async () => {
  const ada = await guard(hub.service(), { rules }, { caller: "user:ada", groups: ["maintainers"] });
  const steps = [{ tool: "add_issue_comment", arguments: COMMENT }];
  const { approval_id } = await ada.fail("apply_changes", { steps });
  await ada.approvals.decide(approval_id, "approved", "reviewer");
  const later = await ada.join({ caller: "user:ada", groups: ["maintainers", "staff"] });
  await later.sdk.callTool({ name: "resume_approval", arguments: { approval_id } });
  expect(hub.mutations()).toHaveLength(1);
});

test("explain, examples and check know groups", async () => {
  const policy = scratchFile("policy.json", policyText({ rules }));
  const call = { tool: "add_issue_comment", arguments: COMMENT };
  const examples = [
    { ...call, groups: ["maintainers"], expect: "review_required" },
    { ...call, expect: "tool_hidden" },
  ];
  const file = scratchFile("examples.json", JSON.stringify({ version: "hubward-policy-examples/v1", examples }));
  const commas = scratchFile("policy.json", policyText({ rules: [{ ...rules[0], groups: "a, b" }] }));
  const args = JSON.stringify({ ...APP, path: "README.md" });
  const env = { HUBWARD_HOME: dirname(policy), HUBWARD_POLICY: policy };
  const [explained, tested, checked] = await Promise.all([
    runHere(["policy", "explain", "get_file_contents", "--args", args, "--groups", "staff, Outside Contractors"], env),
    runHere(["policy", "test", file], env),
    runHere(["policy", "check", commas]),
  ]);
  expect(explained.stdout).toContain("tool_blocked");
  expect(tested.stdout).toBe("2 of 2 examples are as expected.\n");
  expect(checked.stdout + checked.stderr).toContain('write ["a","b"]');
});
