import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSandbox } from "@hubward/sandbox";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { CLIENT_SECRET, privateKey, scenario } from "../sign-in/apps.ts";
import { run, start } from "./command.ts";

const seen = [];
/** The path at which GitHub refuses, and repeats the credential that it was sent. */
let echoAt;
const sandbox = await startSandbox({
  scenario,
  observe({ request: { url, headers }, response }) {
    seen.push(headers.authorization);
    if (!echoAt || !url.pathname.endsWith(echoAt)) return;
    Object.assign(response, { status: 401, body: Buffer.from(JSON.stringify({ message: headers.authorization })) });
  },
});
afterAll(() => sandbox.close());
const GITHUB_HOST = sandbox.url;
const CONFIG = "github-mcp-server-config.json";

function folder() {
  const path = mkdtempSync(join(tmpdir(), "hubward-options-"));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

function session(args, env, cwd) {
  const running = start(["stdio", ...args], { GITHUB_HOST, ...env }, cwd);
  let id = 0;
  async function ask(method, params) {
    running.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params })}\n`);
    return JSON.parse((await running.printed(new RegExp(`^(.*\\n){${id}}`))).split("\n")[id - 1]).result;
  }
  const clientInfo = { name: "test", version: "1" };
  return {
    opening: ask("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo }),
    ask,
    call: async (name, args = {}) => JSON.parse((await ask("tools/call", { name, arguments: args })).content[0].text),
    end: () => (running.child.stdin.end(), running.ended),
  };
}

test("an app's key, JWT and token reach no log, even when GitHub or the client repeats them", async () => {
  const log = join(folder(), "log");
  const env = {
    GITHUB_APP_ID: "8",
    GITHUB_APP_INSTALLATION_ID: "80",
    GITHUB_APP_PRIVATE_KEY: privateKey,
    GH_TOKEN: "0".repeat(40),
  };
  const { opening, call, end } = session(["--enable-command-logging", "--log-file", log], env);
  await opening;
  const search = (more) => call("search_users", { query: "contributor", ...more });
  expect(await search()).toMatchObject({ items: [{ login: "contributor" }] });
  const [jwt, token] = seen.slice(-2).map((header) => header.replace("Bearer ", ""));
  await search({ explanation: [jwt, token, env.GH_TOKEN, privateKey].join(" ") });
  for (echoAt of ["/access_tokens", "/search/users"])
    expect((await search()).error.message).toContain("Bearer [token]");
  echoAt = undefined;
  const { stdout, stderr } = await end();

  const logged = readFileSync(log, "utf8");
  expect(logged).toMatch(/received .*search_users.*\n.* sent .*contributor/);
  for (const secret of [jwt, token, env.GH_TOKEN, privateKey.split("\n")[1]])
    expect(logged + stdout).not.toContain(secret);
  expect(stderr).toBe("");
  if (process.platform !== "win32") expect(statSync(log).mode & 0o777).toBe(0o600);
});

test("a login comes before gh's token, and leaves no secret on stderr", async () => {
  const env = { GITHUB_OAUTH_CLIENT_ID: "oauth", GH_ENTERPRISE_TOKEN: sandbox.token, SSH_CONNECTION: "1" };
  const { opening, call, end } = session(["--enable-command-logging", "--oauth-client-secret", CLIENT_SECRET], env);
  await opening;
  const { message } = (await call("get_me")).error;
  await fetch(`${GITHUB_HOST}/login/device?login=contributor&user_code=${/code (\S+)/.exec(message)[1]}`);
  expect((await call("get_me", { explanation: CLIENT_SECRET })).login).toBe("contributor");
  const { stderr } = await end();
  expect(stderr).toContain('"explanation":"[hubward:redacted]"');
  expect(stderr).not.toContain("gho_");
});

test.each([
  [{ GITHUB_APP_ID: "7" }, "also needs --app-installation-id and a key"],
  [{ GITHUB_APP_ID: "7", GITHUB_PERSONAL_ACCESS_TOKEN: "x" }, "Both a GitHub App and GITHUB_PERSONAL_ACCESS_TOKEN"],
  [{ GITHUB_APP_PRIVATE_KEY_PATH: privateKey }, "cannot be read"],
])("sign-in settings that cannot work stop the start (%#)", async (env, message) => {
  const { status, stderr } = await run(["stdio"], { GITHUB_HOST, ...env });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toContain("KEY-----");
});

test("a restriction in a variable that could not act stops the start", async () => {
  const env = { GITHUB_HOST, HUBWARD_HOME: folder() };
  expect(
    await Promise.all([
      run(["stdio"], { ...env, HUBWARD_REPOS: "," }),
      run(["proxy", "--policy=policy.yaml", "--url", GITHUB_HOST], { ...env, GITHUB_READ_ONLY: "1" }),
    ]),
  ).toMatchObject([
    { status: 1, stderr: expect.stringContaining("The list of repositories is empty.") },
    { status: 1, stderr: expect.stringContaining("GITHUB_READ_ONLY does nothing for the server at --url.") },
  ]);
});

test("an official configuration starts, with its wording, and exporting loses none of it", async () => {
  const cwd = folder();
  const own = {
    tool_get_me_description: "From the file",
    TOOL_GET_ME_USER_TITLE: "Overruled",
    TOOL_GET_COMMITS_DESCRIPTION: "Older key",
    OTHER: "Kept",
  };
  writeFileSync(join(cwd, CONFIG), `\uFEFF${JSON.stringify(own)}\r\n`);
  const env = {
    GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.tokenOf("reader"),
    GITHUB_OAUTH_CLIENT_ID: "loses to the token",
    GITHUB_MCP_TOOL_GET_ME_USER_TITLE: "From a variable",
    GITHUB_MCP_SERVER_NAME: "github-work",
    GITHUB_MCP_SERVER_MRTR_STATE_KEY: "a key",
    GITHUB_MCP_PROFILING_ENABLED: "true",
    GITHUB_FEATURES: "remote_mcp_ui_apps",
    DISABLE_INSTRUCTIONS: "true",
  };
  const flags = [
    "--tools=get_me,get_commit,create_gist,get_workflow",
    "--export-translations",
    "--content_window_size=9",
    "--repo-access-cache-ttl=1h30m",
  ];
  const { opening, ask } = session(flags, env, cwd);
  expect(await opening).toMatchObject({ serverInfo: { name: "github-work", title: "Hubward" } });
  expect(await opening).not.toHaveProperty("instructions");
  expect((await ask("tools/list")).tools).toMatchObject([
    { name: "actions_get" },
    { name: "get_commit", description: "Older key" },
    { name: "get_me", description: "From the file", annotations: { title: "From a variable" } },
  ]);
  const exported = JSON.parse(readFileSync(join(cwd, CONFIG), "utf8"));
  expect(exported).toMatchObject({
    OTHER: "Kept",
    TOOL_GET_ME_DESCRIPTION: "From the file",
    TOOL_LIST_ISSUES_DESCRIPTION: expect.any(String),
  });
  expect(Object.values(exported)).not.toContain("a key");
});

test("a broken file of wording is named with its line, and never overwritten", async () => {
  const cwd = folder();
  const text = '{\n  "SERVER_NAME": 7\n}';
  writeFileSync(join(cwd, CONFIG), text);
  const stderr = expect.stringContaining(`${CONFIG}:2:`);
  expect(await run(["stdio"], { GITHUB_HOST }, cwd)).toMatchObject({ status: 0, stderr });
  expect(await run(["stdio", "--export-translations"], { GITHUB_HOST }, cwd)).toMatchObject({ status: 1, stderr });
  expect(readFileSync(join(cwd, CONFIG), "utf8")).toBe(text);
});

test("list-scopes has three outputs", async () => {
  const list = async (...flags) =>
    (await run(["list-scopes", "--tools=get_me,get_teams,delete_repository", ...flags])).stdout;
  const [text, summary, json] = await Promise.all([
    list(),
    list("--output=summary"),
    list("-o", "json", "--read-only"),
  ]);
  expect(summary).toBe("A classic token needs these scopes:\n  delete_repo\n  read:org\n  repo\n");
  expect(text).toMatch(/^repos\n {2}delete_repository +writes +\w+ and \w+$/m);
  expect(JSON.parse(json)).toEqual({
    tools: [
      { name: "get_me", toolset: "context", read_only: true, required_scopes: [], accepted_scopes: [] },
      {
        name: "get_teams",
        toolset: "context",
        read_only: true,
        required_scopes: ["read:org"],
        accepted_scopes: ["admin:org", "read:org", "write:org"],
      },
    ],
    unique_scopes: ["read:org"],
    scopes_by_tool: { get_me: [], get_teams: ["read:org"] },
    tools_by_scope: { "read:org": ["get_teams"] },
    enabled_toolsets: ["context"],
    read_only: true,
  });
});
