import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { History, Journal } from "@hubward/changes";
import { asOperator, openStage, readStagedFile, toStagedSet } from "@hubward/compose/staging";
import { digest } from "@hubward/core/internal";
import { defaultScenario } from "@hubward/sandbox";
import { describe, expect, test } from "vitest";
import { guard, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { agreeing, comment, FIX_A_TYPO, label, step } from "./steps.ts";

const READER = "reader[bot]";
const base = defaultScenario;
const permissions = { contents: "read", issues: "read", pull_requests: "read" };
const users = [
  ...base.users,
  { login: READER, token: { type: "installation", permissions } },
  { login: "unscoped", scopes: [] },
];
const hub = await useHub({ toolsets: undefined, scenario: { ...base, users } });
const DAY = 24 * 3_600_000;
const ALL = { effects: ["read", "write", "risky", "destructive"], policy_input_mode: "allow" };

const stepsIn = (file) => JSON.parse(readFileSync(file, "utf8")).steps;
const call = (agent, { tool, arguments: args }, more) => agent.call(tool, { ...args, ...more });
const fail = (agent, { tool, arguments: args }) => agent.fail(tool, args);
const bodies = async (number) =>
  (await hub.github(`GET /repos/acme/app/issues/${number}/comments`)).map(({ body }) => body);

async function stage(options = {}, file = scratchFile("changes.json", "")) {
  const compose = await openStage({ file, host: "sandbox" });
  return { file, compose, agent: await hub.connect({ as: READER, compose, ...options }) };
}

async function apply(file, policy) {
  const staged = toStagedSet(file, await readStagedFile(file), "sandbox");
  const compose = asOperator(staged);
  const agent = policy
    ? await guard(hub.service({ confirm: "none" }), policy, { compose, store: hub.store })
    : await hub.connect({ compose, confirm: "none" });
  return (await agent.attempt("apply_changes", { change_set: staged.id })).value;
}

describe("an agent that stages", () => {
  test.for([READER, "unscoped"])("is offered writes as %s, and none is sent", async (as) => {
    const { asked, user } = agreeing();
    const { agent, file } = await stage({ as, user, confirm: "none", hideByScope: true, sandbox: false });
    const names = agent.tools.map(({ name }) => name);
    expect([names.includes("push_files"), names.includes("undo_changes")]).toEqual([true, false]);
    for (const one of [comment(1), FIX_A_TYPO[1], step("merge_pull_request", { pullNumber: 16 })])
      expect(await call(agent, one, { confirm: true })).toMatchObject({ written: false, reason: "staged" });
    expect([hub.mutations(), asked, stepsIn(file).length]).toEqual([[], [], 3]);
  });

  test("is told so, and may give a reference for a number", async () => {
    const { agent, compose } = await stage();
    const { instructions } = hub.service({ compose });
    expect(instructions).toMatch(/^Writes are staged here/);
    expect(instructions).not.toContain("need the user's consent");
    expect(instructions.length).toBeLessThan(2048);
    const { properties } = agent.tools.find(({ name }) => name === "add_issue_comment").inputSchema;
    expect(properties.issue_number.type).toBe("string");
  });

  test("builds on its own writes by their references", async () => {
    const { agent, file } = await stage();
    const issue = await call(agent, FIX_A_TYPO[0]);
    expect(issue).toMatchObject({ step: "s1", number: "{{hubward:s1.number}}" });
    await call(agent, FIX_A_TYPO[1]);
    const body = `Fixes #${issue.number}`;
    const pull = await call(agent, step("create_pull_request", { head: "typo", base: "main", title: "Fix", body }));
    await call(agent, comment(issue.number, `See ${pull.url}`));
    const { steps, failed } = await apply(file);
    expect(failed).toBeUndefined();
    expect(await bodies(steps[0].number)).toEqual([`See ${steps[2].url}`]);
    expect((await hub.github(`GET /repos/acme/app/pulls/${steps[2].number}`)).body).toBe(`Fixes #${steps[0].number}`);
  });

  test("means its own steps by the ids and places in each set", async () => {
    const { agent, file } = await stage();
    const opening = (title, id) => [
      step("issue_write", { method: "create", title }, id),
      comment(`{{hubward:${id ?? 1}.number}}`, title),
    ];
    const sets = [opening("A"), opening("B"), opening("C", "bug"), opening("D", "bug")];
    for (const steps of [...sets, ...sets]) await agent.call("apply_changes", { steps });
    const { steps } = await apply(file);
    expect(steps.map(({ id }) => id)).toEqual(["s1", "s2", "s3", "s4", "bug", "s6", "s7", "s8"]);
    for (const [index, title] of ["A", "B", "C", "D"].entries())
      expect(await bodies(steps[2 * index].number)).toEqual([title]);
  });

  test("stages a repeat once, also at the same moment and after a restart, unless it is meant", async () => {
    const { agent, file } = await stage();
    const setState = (state) => step("issue_write", { method: "update", issue_number: 1, state });
    await Promise.all([call(agent, comment(1)), call(agent, comment(1)), call(agent, label(1))]);
    const { agent: restarted } = await stage({}, file);
    expect(await call(restarted, comment("1"), { confirm: true })).toMatchObject({
      step: "s1",
      warnings: [expect.stringContaining("staged before")],
    });
    for (const state of ["closed", "open", "closed", "closed"]) await call(restarted, setState(state));
    await agent.call("apply_changes", { steps: [{ ...comment(1), id: "again" }] });
    expect(stepsIn(file).map(({ id }) => id)).toEqual(["s1", "s2", "s3", "s4", "s5", "again"]);
  });

  test("stages nothing by a dry run, a bad call or one past a limit", async () => {
    const { agent, file } = await stage({ repos: ["acme/app"], maxResultBytes: 1024 });
    expect(await call(agent, comment(1, "Long ".repeat(999)), { confirm: "false" })).toMatchObject({
      reason: "preview",
    });
    expect(await agent.call("apply_changes", { steps: FIX_A_TYPO, confirm: false })).toMatchObject({
      reason: "preview",
    });
    for (const [one, code] of [
      [comment(999), "not_found"],
      [comment("{{hubward:s9.number}}"), "invalid_arguments"],
      [step("add_issue_comment", { repo: "docs", issue_number: 1, body: "x" }), "repo_not_allowed"],
      [{ tool: "undo_changes", arguments: { change_set: "abcdef" } }, "forbidden"],
      [{ tool: "apply_changes", arguments: { steps: Array(501).fill(comment(1)) } }, "too_large"],
    ])
      expect(await fail(agent, one)).toMatchObject({ code });
    expect(stepsIn(file)).toEqual([]);
  });

  test("has a write refused that could leak, whatever --confirm says", async () => {
    const { agent, file } = await stage({ as: undefined, confirm: "none" });
    expect(await fail(agent, comment(1, `ghp_${"a1B2".repeat(9)}`))).toMatchObject({ code: "forbidden" });
    await call(agent, comment(1));
    await agent.call("list_issues", { owner: "acme", repo: "internal" });
    expect((await fail(agent, comment(2))).message).toContain("could leak");
    expect(stepsIn(file)).toHaveLength(1);
  });

  test("stages through search, and starts anew when the file is taken away", async () => {
    const { agent, file } = await stage({ discovery: "search" });
    await agent.call("call_write_tool", { tool: "add_issue_comment", arguments: comment(1).arguments });
    rmSync(file);
    await agent.call("call_write_tool", { tool: "add_issue_comment", arguments: comment(2).arguments });
    expect(stepsIn(file)).toMatchObject([{ id: "s1", arguments: { issue_number: 2 } }]);
  });

  test("stages what a script has proposed", async () => {
    const { agent, file } = await stage({ tools: ["run_script"], toolsets: ["default"] });
    const script = `const app = ${JSON.stringify(APP)};
      const { number } = await tools.issue_write({ ...app, method: "create", title: "New" });
      await tools.add_issue_comment({ ...app, issue_number: number, body: "First" });`;
    await call(agent, comment(1));
    const { change_set } = await agent.call("run_script", { script });
    expect(await agent.call("apply_changes", { change_set, confirm: true })).toMatchObject({ reason: "staged" });
    expect([stepsIn(file)[2].arguments.issue_number, hub.mutations()]).toEqual(["{{hubward:s2.number}}", []]);
  });

  test("meets the proxy's policy, also before a server that knows nothing of staging", async () => {
    const file = scratchFile("changes.json", "");
    const compose = await openStage({ file, host: "sandbox" });
    const rules = [
      { tools: ["add_issue_comment"], policy_input_mode: "allow", budget: { calls: 2, per_minutes: 60 } },
      { tools: ["issue_write"], policy_input_mode: "review_required" },
      { tools: ["push_files"], policy_input_mode: "block" },
      ALL,
    ];
    const agent = await guard(hub.service({ as: READER, confirm: "none" }), { rules }, { compose });
    for (const number of [1, 2]) await call(agent, comment(number));
    expect(await fail(agent, comment(4))).toMatchObject({ code: "rate_limited" });
    expect(await fail(agent, FIX_A_TYPO[1])).toMatchObject({ code: "tool_blocked" });
    expect((await call(agent, label(1))).warnings[0]).toContain("reviewed");
    expect([hub.mutations(), stepsIn(file).length]).toEqual([[], 3]);
  });

  test("cannot write even if a call gets past the layer that stages", async () => {
    const compose = Object.assign((service) => service, { stages: true });
    const server = await hub.connect({ compose, confirm: "none" });
    const proxy = await guard(hub.service({ confirm: "none" }), { rules: [ALL] }, { compose });
    for (const agent of [server, proxy]) expect(await fail(agent, comment(1))).toMatchObject({ code: "forbidden" });
    expect(hub.mutations()).toEqual([]);
  });
});

describe("a staged file", () => {
  async function staging(...steps) {
    const { agent, file } = await stage();
    await agent.call("apply_changes", { steps });
    return { agent, file };
  }

  test("keeps any text as it was", async () => {
    const body = 'a\r\nb\r\t "\\ \u0085\u2028\uFEFF\u007F\u00A0 # <<: *x 👩‍👩‍👧 12345678901234567890 ';
    const { file } = await staging(comment(1, body));
    expect((await readStagedFile(file)).steps[0].arguments.body).toBe(body);
  });

  test("is written once, however late it comes again, and under whichever policy", async () => {
    const { file } = await staging(...FIX_A_TYPO);
    expect((await apply(file)).failed).toBeUndefined();
    const sent = hub.mutations().length;
    for (const days of [0, 2, 400]) {
      hub.wait(days * DAY);
      await new Journal(hub.store, () => {}).update(async () => {});
      for (const policy of [undefined, { rules: [ALL] }])
        expect(await apply(file, policy)).toMatchObject({ written: true });
    }
    expect(hub.mutations()).toHaveLength(sent);
  });

  test("that has grown has only its new steps written", async () => {
    const { agent, file } = await staging(FIX_A_TYPO[0]);
    const { number } = (await apply(file)).steps[0];
    await call(agent, comment("{{hubward:bug.number}}", "Later"));
    await apply(file);
    expect([await bodies(number), hub.mutations().length]).toEqual([["Later"], 2]);
  });

  test("whose reply was lost is finished days later, and refused once the journal may have forgotten", async () => {
    for (const [days, outcome] of [
      [3, { steps: [{ status: "done" }, { status: "done" }] }],
      [31, { error: { code: "conflict" } }],
    ]) {
      const { file } = await staging(comment(1, JSON.stringify(days)), comment(2));
      hub.sandbox.inject({
        method: "POST",
        route: "/repos/{owner}/{repo}/issues/{issue_number}/comments",
        times: 1,
        status: 502,
        applied: true,
      });
      expect((await apply(file)).steps[0].status).toBe("unknown");
      hub.wait(days * DAY);
      expect(await apply(file)).toMatchObject(outcome);
      expect((await bodies(1)).filter((body) => body === JSON.stringify(days))).toHaveLength(1);
    }
  });

  test("does not overwrite what has changed since it was staged", async () => {
    const { file } = await staging(
      comment(2),
      step("issue_write", { method: "update", issue_number: 1, body: "Mine" }),
    );
    await hub.github("PATCH /repos/acme/app/issues/1", { body: "Theirs" });
    expect((await apply(file)).error).toMatchObject({
      code: "stale",
      message: expect.stringContaining("since it was staged"),
    });
    expect(hub.mutations()).toEqual([]);
  });

  test("is judged anew, so a forged step gains nothing", async () => {
    const { file } = await staging(comment(1));
    const { digest: stated, ...content } = JSON.parse(readFileSync(file, "utf8"));
    const forge = (...steps) =>
      writeFileSync(file, JSON.stringify({ ...content, steps, digest: digest({ ...content, steps }) }));
    forge(...content.steps, step("merge_pull_request", { pullNumber: 16, confirm: true }, "merge"));
    await expect(readStagedFile(file, stated)).rejects.toThrow("not the file that was expected");
    const rules = [{ tools: ["add_issue_comment"], policy_input_mode: "allow" }];
    expect((await apply(file, { rules })).error.code).toBe("tool_hidden");
    expect(hub.mutations()).toEqual([]);

    forge(...content.steps);
    await apply(file);
    forge({ ...comment(1, "Other"), id: "s1" });
    expect((await apply(file)).error.message).toContain("had other steps");
  });

  test("needs no read that a policy wants first, since its pins stand in", async () => {
    const { file } = await staging(label(1));
    const rules = [{ tools: ["issue_write"], policy_input_mode: "allow", read_first: true }, ALL];
    expect(await apply(file, { rules })).toMatchObject({ written: true });
  });

  test.for([
    ["edited", (text) => text.replace("Noted", "Other"), "changed since it was staged"],
    ["cut", (text) => text.slice(0, -3), "changes.json:"],
    ["oversized", (text) => text + " ".repeat(10 * 2 ** 20), "the limit is 10 MiB"],
    ["of a later version", (text) => text.replace("/v1", "/v2"), "`version` must be"],
  ])("that is %s is neither applied nor added to", async ([, damage, cause]) => {
    const { agent, file } = await staging(comment(1));
    const text = damage(readFileSync(file, "utf8"));
    writeFileSync(file, text);
    await expect(apply(file)).rejects.toThrow(cause);
    expect((await fail(agent, comment(2))).message).toContain(cause);
    expect(readFileSync(file, "utf8") === text).toBe(true);
  });

  test("is for one host", async () => {
    const { file } = await staging(comment(1));
    const read = await readStagedFile(file);
    expect(() => toStagedSet(file, read, "github.com")).toThrow("staged for sandbox");
    await expect(openStage({ file, host: "github.com" })).rejects.toThrow("staged for sandbox");
  });
});

test("each write is kept for as long as the process that made it was told", async () => {
  const agents = await Promise.all([1, undefined, 90].map((journalDays) => hub.connect({ journalDays })));
  const ids = [];
  for (const [index, agent] of agents.entries())
    ids.push((await agent.write("add_issue_comment", { ...APP, issue_number: 1, body: `No. ${index}` })).change_set);
  const history = new History(hub.store);
  for (const [days, kept] of [
    [2, [false, true, true]],
    [29, [false, false, true]],
    [60, [false, false, false]],
  ]) {
    hub.wait(days * DAY);
    await new Journal(hub.store, () => {}, { days: 1 }).update(async () => {});
    expect(await Promise.all(ids.map(async (id) => (await history.get(id)) !== undefined))).toEqual(kept);
  }
});
