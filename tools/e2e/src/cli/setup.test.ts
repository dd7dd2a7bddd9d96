import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSandbox } from "@hubward/sandbox";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { parse as parseToml } from "smol-toml";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { BUNDLE, run } from "./command.ts";

const sandbox = await startSandbox({ scenario: { version: 1, users: [{ login: "maintainer" }] } });
const root = realpathSync(mkdtempSync(join(tmpdir(), "hubward-test-")));
const folder = join(root, `it's "my" \\ földer; $(date)`);
mkdirSync(folder);
writeFileSync(
  join(folder, "policy.yaml"),
  "version: hubward-policy/v1\nrules: [{ tools: get_me, policy_input_mode: allow }]",
);
afterAll(async () => (await sandbox.close(), rmSync(root, { recursive: true })));

const SIGNED_IN = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token };
const TOKEN = "GITHUB_PERSONAL_ACCESS_TOKEN";

async function config(host, args = [], env = SIGNED_IN) {
  const { status, stdout, stderr } = await run(["config", host, ...args], env, folder);
  expect(status, stderr).toBe(0);
  expect(stdout + stderr).not.toMatch(/ghp_|s3cret/);
  const file = host === "codex" ? parseToml(stdout) : JSON.parse(stdout);
  const key = { codex: "mcp_servers", vscode: "servers" }[host] ?? "mcpServers";
  return { entry: file[key].hubward, stderr };
}

/** As a host does: from another folder, and with nothing of the shell in which the entry was printed. */
async function start({ command, args, env }) {
  const client = new Client({ name: "host", version: "1" });
  await client.connect(new StdioClientTransport({ command, args, env: { ...env, [TOKEN]: sandbox.token }, cwd: root }));
  onTestFinished(() => client.close());
  const tools = (await client.listTools()).tools.map(({ name }) => name);
  const { content } = await client.callTool({ name: "get_me" });
  return { tools, login: JSON.parse(content[0].text).login };
}

describe("config", () => {
  test.each([
    ["claude-code", ".mcp.json", { type: "stdio" }],
    ["claude-desktop", "claude_desktop_config.json", {}],
    ["vscode", ".vscode/mcp.json", { type: "stdio", env: { [TOKEN]: `\${env:${TOKEN}}` } }],
    ["cursor", ".cursor/mcp.json", { type: "stdio", env: { [TOKEN]: `\${env:${TOKEN}}` } }],
    ["codex", ".codex/config.toml", { env_vars: [TOKEN], tool_timeout_sec: 600 }],
    ["gemini-cli", ".gemini/settings.json", { env: { [TOKEN]: `\${${TOKEN}}` } }],
    ["copilot-cli", ".copilot/mcp-config.json", { tools: ["*"], env: { [TOKEN]: `\${${TOKEN}}` } }],
  ])("the entry for %s starts the server with the flags given", async (host, file, members) => {
    const { entry, stderr } = await config(host, ["--tools", "get_me,create_issue", "--read-only", "--log-file", host]);
    expect(entry).toMatchObject({ command: expect.stringMatching(/^\//), ...members });
    expect(stderr).toContain(file);
    expect(await start(entry)).toEqual({ tools: ["get_me"], login: "maintainer" });
    expect(existsSync(join(folder, host))).toBe(true);
  });

  test("a policy makes it the proxy, and Claude Code's command survives the shell", async () => {
    const args = ["--policy", "policy.yaml", "--", "node", BUNDLE, "stdio"];
    const { entry, stderr } = await config("claude-code", args, { ...SIGNED_IN, HUBWARD_HOME: "data" });
    expect(await start(entry)).toEqual({ tools: ["get_me"], login: "maintainer" });
    expect(existsSync(join(folder, "data", "hubward.db"))).toBe(true);

    const line = /^ {2}claude (.*)$/m.exec(stderr)[1];
    const words = execFileSync("sh", ["-c", `printf '%s\\n' ${line}`], { encoding: "utf8" }).split("\n");
    expect(words.slice(words.indexOf("--") + 1, -1)).toEqual([entry.command, ...entry.args]);
    expect(words).toContain(`HUBWARD_HOME=${join(folder, "data")}`);
  });

  test("secrets in flags and variables are only named", async () => {
    const args = ["--store", "postgres://localhost/db?password=s3cret", "--oauth-client-secret", "s3cret"];
    const env = { GITHUB_HOST: sandbox.url, https_proxy: "me:s3cret@localhost:1", HUBWARD_TOKEN_ACME: "s3cret" };
    const { entry, stderr } = await config("codex", args, env);
    const names = ["HUBWARD_STORE", "GITHUB_OAUTH_CLIENT_SECRET", "https_proxy", "HUBWARD_TOKEN_ACME"];
    expect(entry.env_vars).toEqual(names);
    expect(stderr).toContain(names.join(", "));
  });

  test("a host's own flags give way to the user's, and the sandbox gets no token", async () => {
    const { entry } = await config("copilot-cli", ["--sandbox"], { ...SIGNED_IN, HUBWARD_MAX_RESULT_BYTES: "4096" });
    expect(entry.args.slice(1)).toEqual(["stdio", "--sandbox", "--no-output-schemas"]);
    expect(entry.env).toEqual({
      GITHUB_HOST: sandbox.url,
      HUBWARD_HOME: process.env.HUBWARD_HOME,
      HUBWARD_MAX_RESULT_BYTES: "4096",
    });
  });

  test("--url alone names a running server", async () => {
    const url = "http://127.0.0.1:8082/mcp";
    expect((await config("gemini-cli", ["--url", url])).entry).toEqual({ httpUrl: url });
  });

  test("more tools than the host takes draw a warning", async () => {
    const args = ["--toolsets=all", "--features=issues_granular,pull_requests_granular"];
    expect((await config("vscode", args)).stderr).toMatch(/at most 128 tools.*--discovery=search/);
  });

  test.each([
    ["emacs", "Use one of claude-code, "],
    ["cursor --policy none.yaml", "does not exist"],
    ["cursor --mode observe", "needs --policy"],
    ["cursor --url http://me:s3cret@localhost/mcp", "seems to hold a secret"],
    [`cursor --policy policy.yaml -- node server.js ${sandbox.token}`, "seems to hold a secret"],
    ["gemini-cli --log-file $HOME.log", "would take $HOME"],
  ])("%s is refused", async (line, message) => {
    const { status, stdout, stderr } = await run(["config", ...line.split(" ")], SIGNED_IN, folder);
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(message)]);
    expect(stderr).not.toMatch(/ghp_|s3cret/);
  });
});

describe("doctor", () => {
  const env = { ...SIGNED_IN, HUBWARD_STORE: "memory" };

  test("checks the server behind a proxy, and reports in JSON", async () => {
    const args = ["doctor", "--json", "--policy", "policy.yaml", "--listen", "127.0.0.1:0", "--audit-days", "9"];
    const { status, stdout } = await run([...args, "--", process.execPath, BUNDLE, "stdio"], env, folder);
    const { ok, checks } = JSON.parse(stdout);
    const passed = checks.filter((check) => check.status === "ok").map(({ check }) => check);
    expect([status, ok, passed]).toEqual([0, true, ["server", "store", "policy"]]);
  });

  test("ends with status 1 while a request still hangs", async () => {
    onTestFinished(sandbox.inject({ connection: "hang" }));
    const { status, stdout } = await run(["doctor", "--timeout=300ms"], env);
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^failed +host .*\n +Fix: /m)]);
  });
});
