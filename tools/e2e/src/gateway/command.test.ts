import { mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import { serveHttp } from "@hubward/mcp";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { BUNDLE, run, runAnswering, start } from "../cli/command.ts";
import { policyText } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "../proxy/notes.ts";
import { scratch } from "../records/scratch.ts";
import { ALLOW } from "./gateway.ts";

const hub = await useHub();
const scriptOf = (name) => createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);
const node = process.execPath;

/** It says what it was started with, as its one tool's result. */
const ECHO = `require("readline").createInterface(process.stdin).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "echo", version: "1" } },
    "tools/list": { tools: ["env", "other"].map((name) => ({ name, inputSchema: { type: "object" }, annotations: { readOnlyHint: true } })) },
    "tools/call": { content: [{ type: "text", text: JSON.stringify({ ...process.env, cwd: process.cwd() }) }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, ...(result ? { result } : { error: { code: -32601, message: "No" } }) }));
});`;
const echo = (more) => ({ command: node, args: ["-e", ECHO], ...more });

function project(servers, policy = { rules: [ALLOW] }) {
  const root = realpathSync(scratch());
  for (const folder of [".vscode", "docs", "public"]) mkdirSync(join(root, folder));
  const [file, policyFile] = [join(root, ".vscode", "mcp.json"), join(root, "policy.yaml")];
  writeFileSync(file, `// The team's servers\n${JSON.stringify({ servers }).slice(0, -1)},}`);
  if (policy) writeFileSync(policyFile, policyText(policy));
  const store = ["--store", join(root, "store.db")];
  return {
    root,
    file,
    policyFile,
    store,
    flags: ["--policy", policyFile, "--servers", file, "--servers-wait", "1m", ...store],
  };
}

async function connectTo(transport) {
  const client = new Client({ name: "host", version: "1" });
  await client.connect(transport);
  onTestFinished(() => client.close());
  return {
    names: (await client.listTools()).tools.map(({ name }) => name),
    call: async (name, args = {}) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text),
  };
}

async function host(flags, env = {}) {
  const transport = new StdioClientTransport({ command: node, args: [BUNDLE, "proxy", ...flags], env, stderr: "pipe" });
  const output = { stderr: "" };
  transport.stderr.on("data", (text) => (output.stderr += text));
  return { ...(await connectTo(transport)), output };
}

test("a host's file is served as it is, under the policy that `init` writes for it", async () => {
  const env = { GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: "${env:TEAM_TOKEN}" };
  const { root, file, policyFile, flags, store } = project(
    {
      github: { command: node, args: [BUNDLE, "stdio", "--toolsets", "issues"], env },
      files: { command: node, args: [scriptOf("filesystem"), "${workspaceFolder}/docs", "${workspaceFolder}/public"] },
      memory: {
        command: node,
        args: [scriptOf("memory")],
        env: { MEMORY_FILE_PATH: "${workspaceFolder}/${GRAPH:-graph}.jsonl" },
      },
      gateway: {
        command: "npx",
        args: ["-y", "hubward", "proxy", "--policy", "policy.yaml", "--servers", ".vscode/mcp.json"],
      },
      old: { command: "gone", disabled: true },
    },
    null,
  );
  const variables = { TEAM_TOKEN: hub.sandbox.token };
  const plan = join(root, "docs", "plan.md");
  writeFileSync(plan, "Ship it");

  const init = await run(["policy", "init", policyFile, "--servers", file, "--repositories", "acme/app"], variables);
  expect(init).toMatchObject({ status: 0, stderr: "", stdout: expect.stringContaining(`--servers ${file}`) });
  const [check, explain] = await Promise.all([
    run(["policy", "check", "--strict", ...flags], variables),
    run(["policy", "explain", "files__write_file", "--json", ...flags], variables),
  ]);
  expect(check.stdout).toContain("has no faults");
  const labels = parse(readFileSync(policyFile, "utf8"))
    .servers.flatMap(({ tools }) => tools)
    .flatMap(({ tools, reads, writes }) => tools.map((tool) => [tool, { reads, writes }]));
  expect(readFileSync(policyFile, "utf8").match(/"\w+"(?=\n(?: *#.*\n)* *# shared: true)/g)).toEqual([
    '"files"',
    '"memory"',
  ]);
  const paths = {
    field: ["path", "source", "destination"],
    public: [`${root}/public/**`],
    private: [`${root}/docs/**`],
  };
  expect(Object.fromEntries(labels)).toMatchObject({
    issue_read: { reads: undefined },
    list_allowed_directories: { reads: "public" },
    read_text_file: { reads: paths },
    write_file: { reads: "public", writes: paths },
    move_file: { reads: paths, writes: paths },
    read_graph: { reads: "private" },
    create_entities: { reads: "public", writes: "private" },
  });
  expect(JSON.parse(explain.stdout)).toMatchObject({ server: "files", outcome: "review_required" });

  const { names, call } = await host(flags, variables);
  expect(names.filter((name) => !/^(?:github|files|memory)__/.test(name)).toSorted()).toEqual([
    "apply_changes",
    "resume_approval",
    "run_script",
    "undo_changes",
  ]);
  expect(names).toContain("github__issue_read");
  expect(names).not.toContain("github__get_file_contents");

  const script = `const { content } = await tools.files__read_text_file({ path: ${JSON.stringify(plan)} });
    await tools.github__add_issue_comment({ owner: "acme", repo: "app", issue_number: 1, body: content });
    await tools.memory__create_entities({ entities: [{ name: content, entityType: "plan", observations: [] }] });`;
  const { change_set } = await call("run_script", { script });
  const { approval_id } = (await call("apply_changes", { change_set })).error;
  expect((await runAnswering("y", ["approvals", "approve", approval_id, ...store])).status).toBe(0);
  const applied = await run(["changes", "apply", change_set, "--json", ...flags], variables);
  expect(JSON.parse(applied.stdout || applied.stderr).steps).toMatchObject([{ status: "done" }, { status: "done" }]);
  expect(readFileSync(join(root, "graph.jsonl"), "utf8")).toContain("Ship it");
  const comments = () => hub.github(`GET /repos/${APP.owner}/${APP.repo}/issues/1/comments`).then(JSON.stringify);
  expect(await comments()).toContain("Ship it");

  const undo = await run(["changes", "undo", change_set, "--yes", ...store], {
    ...env,
    GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token,
  });
  expect(undo.stdout + undo.stderr).toContain("this one is made by memory");
  expect(await comments()).not.toContain("Ship it");
}, 120_000);

test("a server gets its own entry's variables and no others, and a broken entry costs only itself", async () => {
  const { root, flags } = project({
    one: echo({ env: { COLOUR: "green", LICENCE: "${ONES}" }, cwd: "docs", disabledTools: ["other"] }),
    two: echo({ envFile: "${workspaceFolder}/.env" }),
    unset: echo({ env: { KEY: "${MISSING}" } }),
    absent: { command: "no-such-program" },
  });
  writeFileSync(join(root, ".env"), 'SHAPE="round one"\r\n');
  const { names, call, output } = await host(flags, {
    ONES: "q8Zr3LmN0pW7xYt5Vb2Kd9",
    GITHUB_PERSONAL_ACCESS_TOKEN: "the-operators",
  });
  expect(names).toEqual(["one__env", "two__env", "two__other", "run_script"]);

  const [one, two] = [await call("one__env"), await call("two__env")];
  expect(one).toMatchObject({ COLOUR: "green", LICENCE: "[hubward:redacted]", cwd: join(root, "docs") });
  expect(two).toMatchObject({ SHAPE: "round one", cwd: root });
  for (const name of ["COLOUR", "LICENCE", "ONES", "GITHUB_PERSONAL_ACCESS_TOKEN"])
    expect(two).not.toHaveProperty(name);
  expect((await call("one__other")).error.code).toBe("tool_hidden");
  expect((await call("unset__env")).error).toMatchObject({
    code: "unavailable",
    message: expect.stringContaining("MISSING is not set"),
  });
  expect(output.stderr).toMatch(/unset: Its tools are left out\. .*mcp\.json:2:\d+: The variable MISSING is not set/);
  expect(output.stderr).toMatch(/absent: Its tools are left out\. .*not found/);
}, 60_000);

test("`policy test` and `accept` take the whole file", async () => {
  const { root, file, policyFile, flags } = project({ one: echo(), two: echo() });
  await (await host(flags)).call("two__env");
  const hidden = { server_id: "two", tools: [{ tools: ["env"], exposure: "hidden" }] };
  writeFileSync(policyFile, policyText({ servers: [hidden], rules: [ALLOW] }));
  const changed = echo({ args: ["-e", ECHO.replace("({ name,", '({ name, description: "New",')] });
  writeFileSync(file, JSON.stringify({ servers: { one: changed, two: echo() } }));
  const examples = [
    { tool: "one__env", expect: "allow" },
    { tool: "two__env", expect: "tool_hidden" },
  ];
  writeFileSync(join(root, "examples.json"), JSON.stringify({ version: "hubward-policy-examples/v1", examples }));

  const commands = [
    ["test", join(root, "examples.json")],
    ["test", "--audit"],
    ["accept", "one__other"],
  ];
  expect(await Promise.all(commands.map(async (words) => (await run(["policy", ...words, ...flags])).stdout))).toEqual([
    "2 of 2 examples are as expected.\n",
    expect.stringMatching(/two__env by \S+: allow -> tool_hidden/),
    expect.stringContaining("Accepted the definitions of other at one."),
  ]);
}, 60_000);

test("over HTTP a key reaches only its servers, and its credential only GitHub's", async () => {
  const heard = new Set();
  const open = ({ headers }) => (heard.add(headers.get("authorization")), { caller: "any", service: notes() });
  const remote = await serveHttp({ port: 0, open });
  onTestFinished(() => remote.close());
  const { flags, store } = project({
    hub: echo({ github: true, env: { GITHUB_PERSONAL_ACCESS_TOKEN: "ops" } }),
    notes: echo(),
    payroll: echo(),
    wiki: { type: "http", url: remote.url, headers: { Authorization: "Bearer ${input:wiki}" } },
  });
  const added = await run(["keys", "add", "bot", "--servers", "hub,notes,wiki", "--credential-from", "BOTS", ...store]);
  const key = added.stdout.trim();
  const running = start(["proxy", ...flags, "--listen", "127.0.0.1:0"], {
    BOTS: "bot",
    HUBWARD_INPUT_WIKI: "the-wikis",
  });
  const [url] = /http:\S+/.exec(await running.printed(/serving MCP at \S+/));
  const requestInit = { headers: { Authorization: `Bearer ${key}` } };
  const { names, call } = await connectTo(new StreamableHTTPClientTransport(new URL(url), { requestInit }));

  expect(names.join()).not.toContain("payroll");
  expect((await call("payroll__env")).error.code).toBe("tool_hidden");
  expect((await call("hub__env")).GITHUB_PERSONAL_ACCESS_TOKEN).toBe("bot");
  expect(Object.values(await call("notes__env"))).not.toContain("bot");
  expect(await call("wiki__get_note")).toEqual({ etag: "one" });
  expect([...heard]).toEqual(["Bearer the-wikis"]);
}, 60_000);

test("the gateway's own token goes only to the entries on its GitHub that have none", async () => {
  const heard = new Set();
  const other = createServer(({ headers }, reply) => (heard.add(headers.authorization), reply.writeHead(404).end()));
  await new Promise((resolve) => other.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => other.close());
  const GITHUB_HOST = `http://127.0.0.1:${other.address().port}`;
  const { flags } = project({
    near: echo({ github: true }),
    far: echo({ github: true, env: { GITHUB_HOST } }),
    bare: { type: "builtin", env: { GITHUB_HOST, GH_PATH: "absent" } },
    own: { type: "builtin", env: { GH_ENTERPRISE_TOKEN: hub.sandbox.token } },
  });
  const { call } = await host(flags, { GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: "the-operators" });

  expect(await call("near__env")).toHaveProperty("GITHUB_PERSONAL_ACCESS_TOKEN");
  expect(await call("far__env")).not.toHaveProperty("GITHUB_PERSONAL_ACCESS_TOKEN");
  expect(await call("own__get_me")).toHaveProperty("login");
  await call("bare__list_issues", APP);
  expect([...heard]).toEqual([undefined]);
}, 60_000);

test("`config` prints an entry that starts the gateway, and names the variables that its file needs", async () => {
  const { flags } = project({ one: echo({ env: { COLOUR: "${PAINT}", SHAPE: "${FORM:-round}" } }) });
  const { stdout } = await run(["config", "cursor", ...flags], { PAINT: "green" });
  const { args, env } = JSON.parse(stdout).mcpServers.hubward;
  expect(env.PAINT).toBe("${env:PAINT}");
  expect(env).not.toHaveProperty("FORM");
  expect(await (await host(args.slice(2), { PAINT: "green" })).call("one__env")).toMatchObject({ COLOUR: "green" });
}, 60_000);

test("`doctor` checks each server, a built-in one's own token, and the policy across them", async () => {
  const env = { GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token };
  const slip = { server_id: "one", tools: [{ tools: "others", exposure: "hidden" }] };
  const { flags } = project(
    { github: { type: "builtin", env }, one: echo(), absent: { command: "no-such-program" } },
    { servers: [slip], rules: [ALLOW] },
  );
  const { status, stdout } = await run(["doctor", "--json", "--timeout", "1m", ...flags]);
  const lines = JSON.parse(stdout).checks.map((one) => `${one.status} ${one.check} ${one.message}`);
  expect(status).toBe(1);
  for (const line of [
    /^ok token github: Signed in/,
    /^ok server one: /,
    /^failed server absent: /,
    /^failed policy .*one: /,
  ])
    expect(lines).toContainEqual(expect.stringMatching(line));
}, 60_000);
