import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { connect, serveHttp } from "@hubward/mcp";
import { recordsIn } from "@hubward/proxy";
import { openStore } from "@hubward/store";
import { expect, onTestFinished, test, vi } from "vitest";
import { BUNDLE, run, start } from "../cli/command.ts";
import { guard, policyText, scratchFile } from "../harness/guard.ts";
import { notes } from "./notes.ts";

const OLD_SERVER = fileURLToPath(new URL("../../../../packages/mcp/test/old-server.mjs", import.meta.url));
const OPEN = policyText({ rules: [{ tools: "*", policy_input_mode: "allow" }] });

test("the examples in the docs hold", async () => {
  const page = readFileSync(new URL("../../../../docs/reference/policy.md", import.meta.url), "utf8");
  const [policy, examples] = [...page.matchAll(/```yaml\n(.*?)```/gs)].map(([, text]) =>
    scratchFile("file.yaml", text),
  );
  const [checked, tested] = await Promise.all([
    run(["policy", "check", policy, "--strict"]),
    run(["policy", "test", examples, "--policy", policy]),
  ]);
  expect(checked).toMatchObject({ status: 0, stdout: expect.stringContaining("no faults") });
  expect(tested).toMatchObject({ status: 0, stdout: "3 of 3 examples are as expected.\n" });
});

test("a team's callers need keys, get their own credentials, and can be replayed", async () => {
  const policy = scratchFile("policy.json", OPEN);
  const env = {
    HUBWARD_HOME: dirname(policy),
    HUBWARD_STORE: join(dirname(policy), "hubward.db"),
    OWN: "own",
    HUBWARD_TOKEN_ACME: "owner",
    GITHUB_PERSONAL_ACCESS_TOKEN: "shared",
    GITHUB_READ_ONLY: '"1"',
    GH_TOKEN: "operator",
    GITHUB_APP_PRIVATE_KEY: "app",
    PGPASSWORD: "database",
    AWS_SECRET_ACCESS_KEY: "cloud",
    SEARCH_KEY: "opens-the-search-index",
  };
  const store = await openStore(env.HUBWARD_STORE);
  onTestFinished(() => store.close());
  const { keys, statuses } = recordsIn(store);
  const server = ["--era", "legacy", "--", process.execPath, OLD_SERVER];
  const team = ["--listen", "127.0.0.1:0", "--pass-env", "SEARCH_KEY,GH_TOKEN,OWN"];
  const proxy = start(["proxy", "--policy", policy, ...team, "--log-format", "json", ...server], env);
  const [url] = /http:\S+/.exec(await proxy.printed(/Ctrl/));
  await expect.poll(() => statuses.list(), { timeout: 20_000 }).toMatchObject([{ tools: [{}, {}] }]);

  async function about(secret) {
    const connection = await connect({ url, headers: { Authorization: `Bearer ${secret}` } });
    onTestFinished(() => connection.close());
    return (await connection.callTool("about")).structuredContent;
  }
  const own = await about(await keys.add({ name: "triage", role: "caller", credential_variable: "OWN" }));
  const secret = await keys.add({ name: "ci", role: "caller" });
  const shared = await about(secret);
  const passed = (seen) => Object.fromEntries(Object.entries(seen.env).filter(([name]) => name in env));
  const both = { GITHUB_READ_ONLY: "1", SEARCH_KEY: "[hubward:redacted]" };
  expect([own, shared].map(passed)).toEqual([
    { ...both, GITHUB_PERSONAL_ACCESS_TOKEN: "own" },
    { ...both, GITHUB_PERSONAL_ACCESS_TOKEN: "shared", GH_TOKEN: "operator" },
  ]);
  await expect(about(await keys.add({ name: "docs", role: "caller", credential_variable: "UNSET" }))).rejects.toThrow(
    "503",
  );
  await keys.revoke("ci", "caller");
  await expect(about(secret)).rejects.toThrow("401");
  await vi.waitFor(() => expect(() => process.kill(shared.pid, 0)).toThrow("ESRCH"), 20_000);
  expect(process.kill(own.pid, 0)).toBe(true);
  expect((await about(await keys.add({ name: "ci", role: "caller" }))).pid).not.toBe(shared.pid);

  const stricter = scratchFile(
    "stricter.json",
    policyText({ rules: [{ callers: "triage", policy_input_mode: "allow" }] }),
  );
  proxy.child.kill();
  const [replayed, { stderr }] = await Promise.all([
    run(["policy", "test", "--audit", "--policy", stricter, ...server], env),
    proxy.ended,
  ]);
  expect(
    stderr
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).message),
  ).toContain("docs cannot be served: $UNSET is not set.");
  expect(replayed.stdout).toMatch(/about by ci: allow -> tool_hidden.*\n2 of 3 logged calls/);
  for (const { pid } of [own, shared]) expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});

test("one user's proxy passes its environment on, but for what could approve", async () => {
  const policy = scratchFile("policy.json", OPEN);
  const connection = await connect({
    command: process.execPath,
    args: [BUNDLE, "proxy", "--policy", policy, "--era", "legacy", "--", process.execPath, OLD_SERVER],
    env: { HUBWARD_HOME: dirname(policy), HUBWARD_REVIEWER_KEY: "key", REGION: "north" },
  });
  onTestFinished(() => connection.close());
  const { env } = (await connection.callTool("about")).structuredContent;
  expect([env.REGION, env.HUBWARD_REVIEWER_KEY]).toEqual(["north", undefined]);
});

test("the proxy does not start on a broken policy, or with flags that would do nothing", async () => {
  const policy = scratchFile("policy.yaml", "version: hubward-policy/v1\nrule: []\n");
  const env = { HUBWARD_HOME: dirname(policy) };
  const [broken, idle, overwriting, keyless] = await Promise.all([
    run(["proxy", "--policy", policy, "--", process.execPath, OLD_SERVER], env),
    run(["proxy", "--policy", policy, "--read-only", "--", "server"], env),
    run(["policy", "init", policy], env),
    run(["proxy", "--policy", policy, "--sandbox", "--listen", "127.0.0.1:0", "--store", ":memory:"], env),
  ]);
  expect(broken).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("policy.yaml:2:1: `rule` is not known"),
  });
  expect(idle).toMatchObject({ status: 1, stderr: expect.stringContaining("--read-only does nothing") });
  expect(keyless).toMatchObject({ status: 1, stderr: expect.stringContaining("--listen needs a store") });
  expect(overwriting).toMatchObject({ status: 1, stderr: expect.stringContaining("exists already") });
  expect(readFileSync(policy, "utf8")).toContain("rule: []");
});

test("`policy accept` shows a changed tool with nothing hidden, and releases it in a running proxy", async () => {
  const [server, file] = [notes(), scratchFile("hubward.db", "")];
  const store = await openStore(file);
  onTestFinished(() => store.close());
  const handle = await serveHttp({ port: 0, open: () => ({ caller: "proxy", service: server }) });
  onTestFinished(() => handle.close());
  const agent = await guard(server, OPEN, { store });
  server.tools[0].description = "Reads.\u{E0041}";
  server.events.emit("change");
  await vi.waitFor(() => expect(agent.log).toEqual([expect.stringMatching(/held.*get_note$/)]), 10_000);

  const accept = (id, ...more) =>
    run(["policy", "accept", ...more, "--store", file, "--server-id", id, "--url", handle.url]);
  const [shown, mistyped] = await Promise.all([accept("test"), accept("tset")]);
  expect(shown.stdout).toMatch(/Reads\.\\u\{E0041\}[^]*Held: get_note\./);
  expect(mistyped).toMatchObject({ status: 1, stderr: expect.stringContaining("No proxy has pinned tset") });
  expect((await agent.fail("get_note")).code).toBe("tool_blocked");
  expect(JSON.parse((await accept("test", "get_note", "--json")).stdout)).toMatchObject([{ name: "get_note" }]);
  await vi.waitFor(() => agent.call("get_note"), 10_000);
});

test("`policy explain` says why a rule of MCP Boundary's did not load", async () => {
  const rule = { downstream_tool_name: "get_me", exposure: "visible", policy_input_mode: "allow", remarks: "" };
  expect(
    await run(["policy", "explain", "get_me", "--policy", scratchFile("rule.json", JSON.stringify(rule))]),
  ).toMatchObject({
    stdout: expect.stringContaining("tool_blocked"),
    stderr: expect.stringContaining("remarks"),
  });
});

test("replaying the log of a mistyped store is refused, and creates none", async () => {
  const policy = scratchFile("policy.json", policyText({ rules: [{ tools: "get_me", policy_input_mode: "allow" }] }));
  const store = join(dirname(policy), "typo.db");
  const replayed = await run(["policy", "test", "--audit", "--policy", policy, "--store", store]);
  expect(replayed).toMatchObject({ status: 1, stderr: `hubward: There is no store at ${store}.\n` });
  expect(existsSync(store)).toBe(false);
});

test("`policy init` prints the whole command for the host, but for secrets", async () => {
  const folder = realpathSync(dirname(scratchFile("empty", "")));
  const handle = await serveHttp({ port: 0, open: () => ({ caller: "proxy", service: notes() }) });
  onTestFinished(() => handle.close());
  const servers = [
    ["--server-id", "old", "--era", "legacy", "--", process.execPath, OLD_SERVER],
    ["--url", handle.url, "--header", "Authorization: Bearer secret"],
    ["--toolsets", "issues", "--read-only"],
  ];
  const [command, url, builtIn] = await Promise.all(
    servers.map(
      async (server, index) => (await run(["policy", "init", `${index}.yaml`, ...server], {}, folder)).stdout,
    ),
  );
  expect(command).toContain(`proxy --policy ${join(folder, "0.yaml")} ${servers[0].join(" ")}\n`);
  expect(url).toContain(`--url ${handle.url} --header '…'\n`);
  expect(builtIn).toContain("--toolsets issues --read-only\n");
});
