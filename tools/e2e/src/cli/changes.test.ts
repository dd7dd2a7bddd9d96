import { once } from "node:events";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { connect } from "@hubward/mcp";
import { startSandbox } from "@hubward/sandbox";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { comment, FIX_A_TYPO, label } from "../changes/steps.ts";
import { policyText, scratchFile } from "../harness/guard.ts";
import { BUNDLE, run, runAnswering, start } from "./command.ts";

const sandbox = await startSandbox();
afterAll(() => sandbox.close());
beforeEach(() => sandbox.reset());

const COMMENTS = { method: "POST", route: "/repos/{owner}/{repo}/issues/{issue_number}/comments" };
const writes = () => sandbox.journal.filter(({ mutation }) => mutation).length;
const policyOf = (...rules) => scratchFile("policy.yaml", policyText({ rules }));

/** A store of its own, and a file that holds `steps`. */
async function staging(steps, title) {
  const args = scratchFile("args.json", JSON.stringify({ title, steps }));
  const file = join(dirname(args), "changes.json");
  const env = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token, HUBWARD_HOME: dirname(args) };
  const staged = await run(["call", "apply_changes", `--args=@${args}`, "--yes"], { ...env, HUBWARD_STAGE: file });
  expect([staged.status, staged.stderr, writes()]).toEqual([0, "", 0]);
  return { file, env, hubward: (...words) => run(words, env) };
}

test("a file is shown, applied, listed and undone", async () => {
  const title = "````\n# <img src=x>";
  const { file, hubward } = await staging([label(1), comment(1, "`````\n[x](https://example.com)")], title);
  const { stdout: page } = await hubward("changes", "show", file, "--markdown");
  const [, fence, inside] = /^### Change set \w+: staged\n\n(`+)text\n(.*)\n\1\n$/s.exec(page);
  expect([inside.includes(fence), inside.includes("[x](https://example.com)")]).toEqual([false, true]);
  expect(await hubward("changes", "apply", file)).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("--yes"),
  });
  expect(await hubward("changes", "apply", file, "--yes", "--digest", "0")).toMatchObject({ status: 1 });
  expect(writes()).toBe(0);

  const { status, stdout } = await hubward("changes", "apply", file, "--yes", "--json");
  const { change_set, steps } = JSON.parse(stdout);
  expect([status, steps]).toMatchObject([0, [{ status: "done" }, { status: "done" }]]);
  expect((await hubward("changes", "undo", change_set, "--yes")).status).toBe(0);
  expect(JSON.parse((await hubward("changes", "--json")).stdout)).toMatchObject([
    { undoes: change_set },
    { id: change_set, state: "undone" },
  ]);
});

test("a set that a killed process has left is finished by its id, and nothing is written twice", async () => {
  const { file, env, hubward } = await staging([label(1), comment(1), comment(2)]);
  const { child, ended } = start(["changes", "apply", file, "--yes"], env);
  const when = () => child.kill("SIGKILL");
  sandbox.inject({ ...COMMENTS, when, times: 1, until: once(child, "close"), connection: "reset", applied: true });
  await ended;
  const [{ id, state }] = JSON.parse((await hubward("changes", "list", "--json")).stdout);
  expect(state).toBe("applying");
  for (const named of [id, file]) expect(await hubward("changes", "apply", named)).toMatchObject({ status: 0 });
  expect(writes()).toBe(3);
});

test("--yes does not stand in for a reviewer, who sees the outline and strikes a step out", async () => {
  const { file, env, hubward } = await staging(FIX_A_TYPO);
  const policy = policyOf(
    { tools: "merge_pull_request", policy_input_mode: "review_required" },
    { tools: "*", policy_input_mode: "allow" },
  );
  const apply = () => hubward("changes", "apply", file, "--policy", policy, "--yes", "--json");
  const waiting = await apply();
  expect([waiting.status, writes()]).toEqual([1, 0]);
  const { approval_id } = JSON.parse(waiting.stdout).error;
  const { stdout } = await runAnswering("y", ["approvals", "approve", approval_id, "--strike", "6"], env);
  expect(stdout).toContain("Left out: steps 6 [merge], 7 [tell].");
  expect((await hubward("approvals", "show", approval_id)).stdout).toContain("| +Fixed");
  expect(JSON.parse((await apply()).stdout).steps.map(({ status }) => status)).toEqual([
    ...Array(5).fill("done"),
    "skipped",
    "skipped",
    "done",
  ]);
});

test("behind the proxy a write is staged once, and a server over HTTP refuses to start", async () => {
  const { file, env } = await staging([label(1)]);
  const policy = policyOf({ tools: "*", policy_input_mode: "allow" });
  const staged = { ...env, HUBWARD_STAGE: file };
  const agent = await connect({ command: process.execPath, args: [BUNDLE, "proxy", "--policy", policy], env: staged });
  onTestFinished(() => agent.close());
  await agent.callTool("add_issue_comment", { ...comment(1).arguments, confirm: true });
  expect([JSON.parse(readFileSync(file, "utf8")).steps.length, writes()]).toEqual([2, 0]);
  expect(await run(["http", "--port=0"], staged)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("stdio"),
  });
});
