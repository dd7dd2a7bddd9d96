import { exec } from "node:child_process";
import { readdirSync } from "node:fs";
import { promisify } from "node:util";
import { connect } from "@hubward/mcp";
import { startSandbox } from "@hubward/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { run, start } from "./command.ts";

const APP = { owner: "acme", repo: "app" };
const onPosix = test.skipIf(process.platform === "win32");

test("stdio answers what was asked before stdin ended, prints nothing else and cleans up", async () => {
  // The sandbox would refuse this token, and nothing could be read from this host.
  const env = { GITHUB_PERSONAL_ACCESS_TOKEN: "the real one", GITHUB_HOST: "not a host", HUBWARD_CONFIRM: "none" };
  const { child, temp, ended } = start(["--tools", "create_issue", "--sandbox", "stdio"], env);
  const clientInfo = { name: "test", version: "1" };
  const requests = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo } },
    { id: 2, method: "tools/list" },
    { id: 3, method: "tools/call", params: { name: "create_issue", arguments: { ...APP, title: "Hello" } } },
  ];
  child.stdin.end(requests.map((request) => `${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`).join(""));

  const { status, stdout, stderr } = await ended;
  const [opening, listing, call] = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).result);
  expect(opening.instructions.split("\n")[0]).toMatch(/sandbox/i);
  expect(listing.tools.map(({ name }) => name)).toEqual(["create_issue"]);
  expect(call.structuredContent).toMatchObject({ written: true, user: { login: "maintainer" } });
  expect([status, stderr, readdirSync(temp)]).toEqual([0, "", []]);
});

onPosix("http --sandbox prints a call that works when pasted, and cleans up on SIGINT", async () => {
  const { child, temp, printed, ended } = start(["http", "--sandbox", "--port=0"]);
  const welcome = await printed(/Ctrl\+C/);
  const { url } = JSON.parse(/^ {2}\{.*^ {2}\}/ms.exec(welcome)[0]).mcpServers.hubward;

  const { stdout } = await promisify(exec)(/^ {2}node .*/m.exec(welcome)[0], { env: { PATH: process.env.PATH } });
  expect(JSON.parse(stdout).items).toHaveLength(3);

  const busy = await run(["http", "--sandbox", "--port", new URL(url).port]);
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringMatching(/^hubward: Port \d+ is in use\..*\n$/) });

  expect(readdirSync(temp)).toHaveLength(1);
  child.kill("SIGINT");
  expect([(await ended).status, readdirSync(temp)]).toEqual([0, []]);
});

test("http acts as whoever sent the token, and never as the operator", async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const env = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token, GITHUB_PORT: "0" };
  const welcome = await start(["http", "--toolsets=essentials"], env).printed(/Ctrl\+C/);
  const [url] = /http:\S+\/mcp/.exec(welcome);
  expect(welcome).not.toContain(sandbox.token);

  for (const headers of [{}, { Authorization: "Bearer" }]) {
    await expect(connect({ url, headers })).rejects.toThrow("HTTP 401");
  }
  expect(sandbox.journal).toEqual([]);

  for (const [scheme, login] of [
    ["bEaReR ", "contributor"],
    ["", "outsider"],
  ]) {
    const connection = await connect({ url, headers: { Authorization: scheme + sandbox.tokenOf(login) } });
    const result = await connection.callTool("create_issue", { ...APP, title: "Hello", confirm: true });
    expect(result.structuredContent.user.login).toBe(login);
    await connection.close();
  }
});

onPosix("sandbox prints tokens that work, and cleans up on SIGTERM", async () => {
  const { child, temp, printed, ended } = start(["sandbox", "--json"]);
  const { url, token, tokens, env } = JSON.parse(await printed(/\n/));
  expect([tokens.maintainer, env]).toEqual([token, { GITHUB_HOST: url, GITHUB_PERSONAL_ACCESS_TOKEN: token }]);

  const response = await fetch(`${url}/api/v3/user`, { headers: { Authorization: `Bearer ${tokens.outsider}` } });
  expect(await response.json()).toMatchObject({ login: "outsider" });

  child.kill("SIGTERM");
  expect([(await ended).status, readdirSync(temp)]).toEqual([0, []]);
});

test("a scenario that cannot be read is one line on stderr", async () => {
  expect(await run(["stdio", "--sandbox=missing.yaml"])).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^hubward: missing\.yaml: .*\n$/),
  });
});
