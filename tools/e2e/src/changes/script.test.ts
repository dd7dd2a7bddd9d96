import { catalogue } from "@hubward/core";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { agreeing } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
const R = 'const R = { owner: "acme", repo: "app" };';
const run = async (script, agent = hub) => agent.call("run_script", { script: R + script });
const fail = (script, agent = hub) => agent.fail("run_script", { script: R + script });
const ALL = { effects: ["read", "write", "risky", "destructive"], policy_input_mode: "allow" };
const REOPEN = `
  const closed = (await items("list_issues", { ...R, state: "CLOSED" })).filter(({ body, title }) => /price|cost/i.test(title + body));
  for (const { number } of closed) await tools.issue_write({ ...R, method: "update", issue_number: number, state: "open", add_labels: ["bug"] });
  return closed.map(({ number }) => number);`;

test("only the answer comes back, and TypeScript is fine", async () => {
  const result = await run(`
    const counts = new Map<string, number>();
    const commits = await items("list_commits", R, 100);
    for (const { files } of await Promise.all(commits.map(({ sha }) => tools.get_commit({ ...R, sha }))))
      for (const { filename } of files) counts.set(filename, (counts.get(filename) ?? 0) + 1);
    console.log("commits", commits.length > 1, { of: "main" });
    return [...counts].sort((a, b) => b[1] - a[1])[0];`);
  expect(result).toEqual({ result: ["src/format.js", 3], logs: ['commits true {"of":"main"}'] });
});

test("independent calls run together", async () => {
  const release = hub.hold({ route: "/repos/{owner}/{repo}/issues/{issue_number}" });
  const running = run(
    'return (await Promise.all([1, 2, 4].map((issue_number) => tools.issue_read({ ...R, method: "get", issue_number })))).length',
  );
  await expect
    .poll(() => hub.sandbox.journal.filter(({ path }) => /issues\/\d$/.test(path)).length, { timeout: 20_000 })
    .toBe(3);
  release();
  expect((await running).result).toBe(3);
});

test("items follows every page, and stops at its limit", async () => {
  const { result } = await run(
    'return [await items("list_issues", { ...R, perPage: 5 }), await items("list_issues", R, 2)].map((list) => list.length)',
  );
  expect(result).toEqual([12, 2]);
});

test("what GitHub leaves out is empty, and what a result cannot have is an error", async () => {
  expect(
    (
      await run(
        'const { labels, closed_at } = await tools.issue_read({ ...R, method: "get", issue_number: 5 }); return [labels, closed_at ?? "open"]',
      )
    ).result,
  ).toEqual([[], "open"]);
  expect(await fail('\nconst [issue] = await items("list_issues", R);\nreturn issue.user.name')).toMatchObject({
    code: "script_failed",
    line: 3,
    message: expect.stringContaining("has no `name`. It has: login."),
  });
  expect((await fail('return (await items("list_issues", { ...R, fields: ["number"] }))[0].title')).message).toContain(
    "It has: number.",
  );
  expect((await fail("for (const one of await tools.list_issues(R));")).message).toContain("is no list. It has: items");
});

test("habits from GitHub's own API give the right answer", async () => {
  const { result } = await run(`
    const { labels, assignees, milestone, user } = await tools.issue_read({ ...R, method: "get", issue_number: 1 });
    const [{ owner }] = await items("search_repositories", { query: "app" });
    const { files } = await tools.get_commit({ ...R, sha: "main", detail: "full_patch" });
    return [labels[0].name, assignees[0].login, milestone.title, \`@\${user}\`, owner.login, files[0].patch.slice(0, 2)]`);
  expect(result).toEqual(["bug", "maintainer", "v1.2", "@outsider", "acme", "@@"]);
});

test("a page that is taken for the whole list earns a warning", async () => {
  for (let made = 0; made < 19; made++) await hub.github("POST /repos/acme/app/issues", { title: "More" });
  expect((await run("return (await tools.list_issues(R)).items.length")).warnings).toEqual([
    expect.stringContaining("more pages"),
  ]);
});

test("a failed call throws its code, and one that is not caught gives its line and hint", async () => {
  const call = 'await tools.issue_read({ ...R, method: "get", issue_number: 999 })';
  expect((await run(`try { ${call} } catch ({ code }) { return code }`)).result).toBe("not_found");
  const alone = await hub.fail("issue_read", { owner: "acme", repo: "app", method: "get", issue_number: 999 });
  expect(await fail(`\nconsole.log("before");\n${call}`)).toMatchObject({
    line: 3,
    cause: "not_found",
    hint: alone.hint,
    logs: ["before"],
  });
  expect((await fail("await tools.listIssues(R)")).hint).toContain("list_issues");
});

test.for([
  ["an await that is missing", "return { me: tools.get_me() }", /`await` is missing/],
  ["forEach", "const all = []; [1].forEach(async () => all.push(await tools.get_me())); return all", /still running/],
  [
    "a state in capitals",
    'return (await items("list_issues", R)).filter((one) => one.state === "OPEN")',
    /is "open", never "OPEN"/,
  ],
  [
    "a user as a login",
    'return (await items("list_issues", R)).filter(({ user }) => user === "outsider")',
    /its `login`/,
  ],
  [
    "an object in a text",
    'return `${(await items("list_pull_requests", R))[0].head}`',
    /is no text or number. It has: ref/,
  ],
  ["a size from a list", 'return (await items("list_pull_requests", R))[0].additions ?? 0', /has no `additions`/],
  [
    "a patch not asked for",
    'return (await tools.get_commit({ ...R, sha: "main" })).files[0].patch',
    /only with detail/,
  ],
  ["a label's colour", 'return (await items("list_issues", R)).at(-1).labels[0].color', /"bug" is a text/],
  ["options for a limit", 'return items("list_issues", R, { max: 3 })', /is a number/],
  [
    "a read of what is not yet written",
    'const { number } = await tools.issue_write({ ...R, method: "create", title: "New" }); return items("search_issues", { query: number })',
    /cannot go into a read/,
  ],
  ["a bracket too few", "\nreturn (1 +", /^Line 2: SyntaxError/],
])("%s is no silent wrong answer", async ([, script, message]) => {
  expect((await fail(script)).message).toMatch(message);
});

test("it has no network, files or environment, and nothing outlives it", async () => {
  await run("globalThis.kept = 1; Object.prototype.kept = 1; return 1");
  const names = ["fetch", "require", "process", "std", "os", "WebAssembly", "kept"];
  expect((await run(`return ${JSON.stringify(names)}.filter((name) => name in globalThis)`)).result).toEqual([]);
  expect((await fail('await import("node:fs")')).code).toBe("script_failed");
});

describe("writes", () => {
  test("are one change set: two calls and one question", async () => {
    const { asked, user } = agreeing();
    const agent = await hub.connect({ user });
    const { result, change_set, preview } = await run(REOPEN, agent);
    expect([result, hub.mutations(), asked]).toEqual([[11, 8], [], []]);
    expect(preview.outline).toContain("#11, #8");
    expect(await agent.call("apply_changes", { change_set })).toMatchObject({ written: true });
    expect([(await hub.github("GET /repos/acme/app/issues/8")).state, asked.length]).toEqual(["open", 1]);
  });

  test("give references, and nothing else", async () => {
    const create = 'const issue = await tools.issue_write({ ...R, method: "create", title: "New" });';
    const { change_set } = await run(
      `${create} await tools.add_issue_comment({ ...R, issue_number: issue.number, body: \`See #\${issue.number}\` })`,
    );
    const { steps } = await hub.call("apply_changes", { change_set, confirm: true });
    expect(await hub.github(`GET /repos/acme/app/issues/${steps[0].number}/comments`)).toMatchObject([
      { body: `See #${steps[0].number}` },
    ]);
    expect((await fail(`${create} return issue.title`)).message).toContain("It has: number");
  });

  test("that are refused name their line", async () => {
    expect(await fail('\n\nawait tools.add_issue_comment({ ...R, issue_number: 999, body: "x" })')).toMatchObject({
      code: "not_found",
      line: 3,
    });
  });

  test("need a person once the script has read something private", async () => {
    const { change_set } = await run(`const [{ title }] = await items("list_issues", { ...R, repo: "internal" });
      await tools.add_issue_comment({ ...R, issue_number: 1, body: title })`);
    expect(await hub.fail("apply_changes", { change_set, confirm: true })).toMatchObject({ code: "review_required" });
  });
});

test.for([
  ["--read-only", { readOnly: true }, 'tools.add_issue_comment({ ...R, issue_number: 1, body: "x" })', "not_found"],
  ["toolsets", {}, "tools.list_gists({})", "not_found"],
  ["--repos", { repos: ["acme/app"] }, 'tools.list_issues({ ...R, repo: "internal" })', "repo_not_allowed"],
  ["lockdown", { lockdown: true }, 'tools.pull_request_read({ ...R, method: "get_diff", pullNumber: 19 })', "lockdown"],
  ["--rate-limit", { rateLimit: 1 }, "Promise.all([tools.get_me(), tools.get_me()])", "rate_limited"],
])("a script is held to %s", async ([, options, call, cause]) => {
  expect(await fail("await ".concat(call), await hub.connect(options))).toMatchObject({ cause });
});

test("a script sees no credential", async () => {
  await hub.github("PATCH /repos/acme/app/issues/1", { body: `ghp_${"a1B2".repeat(9)}` });
  const { result } = await run(
    'return [...(await tools.issue_read({ ...R, method: "get", issue_number: 1 })).body].join(" ")',
  );
  expect(result.replaceAll(" ", "")).toBe("[hubward:redacted]");
});

describe.for(["toolsets", "search", "script"])("through a proxy, with --discovery=%s", (discovery) => {
  test("each call meets the policy, its budget and the log", async () => {
    const rules = [
      { tools: ["get_me"], exposure: "hidden" },
      { tools: ["list_tags"], policy_input_mode: "allow", budget: { calls: 1, per_minutes: 1 } },
      ALL,
    ];
    const agent = await guard(hub.service({ discovery, features: ["csv_output"] }), { rules });
    const call = (tool, args) =>
      discovery === "search"
        ? agent.call(`call_${catalogue.get(tool).effect === "read" ? "read" : "write"}_tool`, { tool, arguments: args })
        : agent.call(tool, args);
    const codes =
      'const codes = []; for (const name of ["get_me", "list_tags", "list_tags"]) codes.push(await tools[name](R).then(({ items }) => items.length > 0, ({ code }) => code)); return codes';
    expect((await call("run_script", { script: R + codes })).result).toEqual(["not_found", true, "rate_limited"]);
    expect((await agent.decisions()).map(({ tool, verdict }) => `${tool} ${verdict}`)).toEqual([
      "list_tags allow",
      "list_tags refuse",
    ]);
    const { change_set } = await call("run_script", { script: R + REOPEN });
    expect(await call("apply_changes", { change_set, confirm: true })).toMatchObject({ written: true });
  });
});

test("a guarded policy that names only other tools shows it only as the way to those", async () => {
  const rules = [{ tools: ["list_issues"], policy_input_mode: "allow" }];
  const listed = async (discovery) =>
    (await guard(hub.service({ discovery }), { rules })).tools.map(({ name }) => name);
  expect([await listed("toolsets"), await listed("script")]).toEqual([["list_issues"], ["run_script", "find_tools"]]);
});

test("each limit ends a script and is named, while another caller is served", async () => {
  const scripts = [
    ["for (;;);", /5 seconds/],
    ['for (;;) console.log("x".repeat(1000));', /5 seconds/],
    ["const all = []; for (;;) all.push(new ArrayBuffer(1e6));", /64 MiB/],
    ['return "x".repeat(1e8).length', /64 MiB/],
    ["(function again() { again(); })()", /stack/],
    ['JSON.parse("[".repeat(1e6))', /stack/],
    ['return "x".repeat(1e6)', /32768 bytes/],
    ["await new Promise(() => {})", /nothing will settle/],
    ["for (;;) tools.nothing().catch(() => {});", /1000 calls/],
  ];
  const failing = Promise.all(scripts.map(([script]) => fail(script)));
  const other = await hub.connect({ as: "contributor" });
  expect((await run("return (await tools.get_me()).login", other)).result).toBe("contributor");
  for (const [index, error] of (await failing).entries())
    expect(error).toMatchObject({ code: "script_failed", message: expect.stringMatching(scripts[index][1]) });
  expect((await run("return 1")).result).toBe(1);
});

describe("--discovery=script", async () => {
  const agent = await hub.connect({ discovery: "script" });

  test("lists a handful of tools in at most 900 tokens, and reaches all", async ({ annotate }) => {
    const listed = agent.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    expect(listed.map(({ name }) => name)).toEqual(["apply_changes", "run_script", "undo_changes", "find_tools"]);
    const tokens = encode(JSON.stringify(listed)).length;
    await annotate(`${tokens} tokens`);
    expect(tokens).toBeLessThanOrEqual(900);
    expect((await run('return (await items("list_gists", {})).length > 0', agent)).result).toBe(true);
  });

  test("finds a tool with its signature", async () => {
    expect((await agent.call("find_tools", { query: "list_tags", perPage: 1 })).items).toMatchInlineSnapshot(`
      [
        {
          "call_with": "run_script",
          "description": "List git tags.",
          "name": "list_tags",
          "signature": "list_tags({owner,repo,perPage?:number}):{items:{name,sha}[],total?:number}",
        },
      ]
    `);
  });

  test("gives signatures that have only what the schemas have", () => {
    const lines = agent.tools
      .find(({ name }) => name === "run_script")
      .description.split("\n")
      .slice(2);
    expect(lines.length).toBeGreaterThan(10);
    for (const line of lines) {
      const [, name, input, output] = /^(\w+)\((.*)\)(.*)$/.exec(line);
      const tool = catalogue.get(name);
      for (const [text, schema] of [
        [input, tool.input],
        [output, tool.outputs],
      ])
        for (const word of text.match(/\w+/g) ?? [])
          expect(JSON.stringify(schema), `${name}: ${word}`).toMatch(new RegExp(`"(${word}|${word.toUpperCase()})"`));
    }
  });
});
