import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Audit, DAY_MS } from "@hubward/changes";
import { openStore } from "@hubward/store";
import { defaultStore } from "@hubward/store/internal";
import { expect, onTestFinished, test } from "vitest";
import { run, runAnswering, start } from "../cli/command.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { scratch } from "./scratch.ts";

const hub = await useHub();
const OPEN = { rules: [{ tools: "*", policy_input_mode: "allow" }] };

/** A log with one write from a month ago, as the first release logged it. */
async function open() {
  const env = { HUBWARD_HOME: scratch() };
  const store = await openStore(defaultStore(env));
  onTestFinished(() => store.close());
  const audit = new Audit(store, () => Date.now() - 30 * DAY_MS);
  const call = { server: "test", caller: "bot", tool: "add_issue_comment", effect: "write", policy: "p", reason: "" };
  const args = { ...APP, issue_number: 2, body: "Long ago" };
  await audit.outcome(await audit.decision({ ...call, arguments: args, verdict: "allow", dispatched: true }), {
    outcome: "ok",
  });
  return { env, store, hubward: (...words) => run(words, env) };
}

test("one command says what a bot has changed, and another prints the policy that it needs", async () => {
  const { env, store, hubward } = await open();
  const bot = await guard(hub.service(), OPEN, { store, caller: "bot" });
  await bot.fail("issue_read", { ...APP, method: "get", issue_number: 9999 });
  await bot.write("apply_changes", {
    title: "Report the typo",
    steps: [
      { tool: "issue_write", arguments: { ...APP, method: "create", title: "Typo" } },
      { tool: "add_issue_comment", arguments: { ...APP, issue_number: 1, body: "See the new issue" } },
    ],
  });
  await (await bot.join({ caller: "other" })).write("add_issue_comment", { ...APP, issue_number: 1, body: "Mine" });

  const [week, ever, failed, suggested] = await Promise.all([
    hubward("audit", "changes", "--caller", "bot", "--since", "7d"),
    hubward("audit", "changes", "--repository", "https://github.com/Acme/app.git", "--until", "2 weeks ago"),
    hubward("audit", "--effect", "read", "--server", "test"),
    hubward("policy", "suggest", "--caller", "bot", "--effect", "write", "--since", "yesterday"),
  ]);
  expect(week.stdout.split("\n").slice(1)).toEqual([
    expect.stringMatching(/bot .* apply_changes +title: Report the typo.* written +\w{12}$/),
    expect.stringMatching(/acme\/app +↳ issue_write create +title: Typo +written +http\S+\/issues\/\d+$/),
    expect.stringMatching(/acme\/app#1 +↳ add_issue_comment +body: See the new issue +written +http/),
    "",
    expect.stringMatching(/^2 writes from \S+Z\.$/),
    "",
  ]);
  expect(ever.stdout).toMatch(
    /acme\/app#2 .*Long ago +unknown\n\n1 write until \S+, of which 1 may not have landed\.\n$/,
  );
  expect(failed.stdout).toMatch(/issue_read +failed +acme\/app#9999 +not_found .*GitHub answered 404/);
  expect(suggested.stdout).toMatch(
    /tools: \[issue_write\]\n +methods: \[create\]\n +callers: \[bot\]\n +repositories: \[acme\/app\]/,
  );
  const file = join(env.HUBWARD_HOME, "policy.yaml");
  writeFileSync(file, suggested.stdout);
  expect(await hubward("policy", "check", file, "--strict")).toMatchObject({ status: 0 });
});

test.for([true, false])("an observed set is listed once, with the server on the same store: %s", async (isShared) => {
  const { store, hubward } = await open();
  const bot = await guard(hub.service(isShared ? { store } : {}), { rules: [] }, { store, mode: "observe" });
  const steps = [{ tool: "add_issue_comment", arguments: { ...APP, issue_number: 1, body: `Observed ${isShared}` } }];
  const { change_set } = await bot.write("apply_changes", { title: "One", steps });
  const [listed, changes, suggested] = await Promise.all([
    hubward("audit", "--tool", "apply_changes", "--result", "written", "--json"),
    hubward("audit", "changes", "--since", "1h"),
    hubward("policy", "suggest"),
  ]);
  expect(JSON.parse(listed.stdout)).toMatchObject([{ caller: "agent", change_set }]);
  expect((await bot.changes.list({ limit: 9 })).map(({ id }) => id)).toEqual(isShared ? [change_set] : []);
  expect(changes.stdout).toMatch(/acme\/app#1 +↳ add_issue_comment +body: Observed .*\n\n1 write /);
  expect(suggested.stdout).toMatch(/\nservers:\n  - server_id: test\n +tools:\n +- tools: \[add_issue_comment\]\n/);
});

test.for(["guarded", "observe"])("a batch is one write for each of its issues, in %s mode", async (mode) => {
  const { store, hubward } = await open();
  const bot = await guard(hub.service({ store }), OPEN, { store, mode });
  const issues = [1, 2].map((issue_number) => ({ issue_number, add_labels: ["question"] }));
  await bot.write("triage_issues", { ...APP, issues });
  expect((await hubward("audit", "changes", "--since", "1h")).stdout.split("\n").slice(1, -1)).toEqual([
    expect.stringMatching(/acme\/app#1 #2 +triage_issues/),
    expect.stringMatching(/acme\/app#1 +↳ triage_issues +issues: add_labels: question/),
    expect.stringMatching(/acme\/app#2 +↳ triage_issues/),
    "",
    expect.stringMatching(/^2 writes /),
  ]);
});

test("an option of another action is refused, and not passed over", async () => {
  const { hubward } = await open();
  const lines = [
    ["--anchor", "0a"],
    ["--format", "csv"],
    ["verify", "--since", "7d"],
  ];
  expect(await Promise.all(lines.map((words) => hubward("audit", ...words)))).toMatchObject([
    { status: 1, stderr: expect.stringContaining("audit verify") },
    { status: 1, stderr: expect.stringContaining("audit export") },
    { status: 1, stderr: expect.stringContaining("whole log") },
  ]);
});

test("pruning takes a yes and no filter, and its export verifies", async () => {
  const { env, hubward } = await open();
  const prune = ["audit", "prune", "--before", "7d"];
  expect(
    await Promise.all(
      [[], ["--dry-run", "--yes"], ["--yes", "--caller", "bot"]].map((more) => hubward(...prune, ...more)),
    ),
  ).toMatchObject([
    { status: 1, stderr: expect.stringMatching(/would remove 2 lines .* --yes/) },
    { status: 0, stdout: expect.stringMatching(/^This would remove 2 lines/) },
    { status: 1, stderr: expect.stringContaining("takes no filter") },
  ]);
  expect((await runAnswering("y", prune, env)).stdout).toContain("Pruned 2 lines");
  const file = join(env.HUBWARD_HOME, "audit.jsonl");
  writeFileSync(file, (await hubward("audit", "export")).stdout);
  expect(await hubward("audit", "verify", file)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The 2 before them were pruned"),
  });
});

test("a proxy prunes only if it is told to", async () => {
  const { env, store } = await open();
  const policy = join(env.HUBWARD_HOME, "policy.yaml");
  writeFileSync(policy, "version: hubward-policy/v1\n");
  const audit = new Audit(store, Date.now);
  await run(["proxy", "--policy", policy, "--sandbox"], env);
  expect(await audit.start()).toBe(1);
  start(["proxy", "--policy", policy, "--sandbox", "--audit-days", "7"], env);
  await expect.poll(() => audit.start(), { timeout: 30_000 }).toBe(3);
});
