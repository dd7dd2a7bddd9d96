import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { HOSTS } from "../config/hosts.ts";
import { readBuiltIn } from "./built-in.ts";
import { loadEntries } from "./entries.ts";
import { githubOf, isGateway } from "./recognise.ts";

const root = mkdtempSync(join(tmpdir(), "hubward-test-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

async function load(content, env = {}, name = ".mcp.json") {
  const file = join(root, name);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
  return (await loadEntries(file, env)).entries;
}

async function entry(written, env, name) {
  const inputs = [
    { id: "api-key", password: true },
    { id: "region", default: "eu" },
  ];
  return (await load(JSON.stringify({ mcpServers: { one: written }, inputs }), env, name))[0];
}

const launch = (line) => ({ command: line.split(" ")[0], args: line.split(" ").slice(1), cwd: root, env: {} });
const SAVED = '{\r\n  // Café\r\n  "servers": { "one": { "command": "x", "args": ["é",], }, },\r\n}\r\n';

test.for([
  ["UTF-8", Buffer.from(SAVED)],
  ["UTF-8 with a mark", Buffer.from(`\uFEFF${SAVED}`)],
  ["UTF-16", Buffer.from(`\uFEFF${SAVED}`, "utf16le")],
  ["VS Code's settings", `{ "editor.tabSize": 2, "mcp": ${SAVED} }`],
])("a file saved as %s is read", async ([, content]) => {
  expect(await load(content)).toMatchObject([{ name: "one", target: { command: "x", args: ["é"] } }]);
});

test.for([
  [Buffer.from(SAVED, "latin1"), "save it as UTF-8"],
  ['{ "servers": {\n "a": { "command": "C:\\tools\\x" } } }', /:2:\d+: .*each backslash/],
  ['{ "servers": { "a": {} }, "mcpServers": { "a": {} } }', 'Two servers are called "a"'],
  ["", "It names no server"],
])("a file that cannot be read says why (%#)", async ([content, message]) => {
  await expect(load(content)).rejects.toThrow(message);
});

test.for([
  ["${A} ${env:A} ${A:-b} ${B:-b:c} ${EMPTY:-b} ${EMPTY}.", "a a a b:c b ."],
  ["${workspaceFolder}${/}x ${userHome}", `${join(root, "x")} ${homedir()}`],
  ["${input:api-key} ${input:region}", "typed eu"],
  ["$A ${1} ${A%x} ${NESTED}", "$A ${1} ${A%x} ${A}"],
  ["Authorization:${OWN}", "Authorization:${OWN}"],
])("%s is filled in", async ([word, filled]) => {
  const env = { A: "a", EMPTY: "", NESTED: "${A}", HUBWARD_INPUT_API_KEY: "typed" };
  expect((await entry({ command: "x", args: [word], env: { OWN: "1" } }, env, ".vscode/mcp.json")).target.args).toEqual(
    [filled],
  );
});

test("Gemini CLI's variables need no braces", async () => {
  expect((await entry({ command: "x", args: ["$A/docs"] }, { A: "a" }, ".gemini/settings.json")).target.args).toEqual([
    "a/docs",
  ]);
  const { target } = await entry(
    { httpUrl: "https://x.example/mcp", headers: { Authorization: "Bearer $A" } },
    { A: "a" },
  );
  expect(target.headers).toEqual({ Authorization: "Bearer a" });
});

test.for([
  [{ command: "x", args: ["${env:GONE}"] }, "The variable GONE is not set"],
  [{ url: "https://x.example", headers: { Key: "${input:api-key}" } }, "HUBWARD_INPUT_API_KEY"],
  [{ command: "${command:pick.folder}" }, "Only its host can fill in"],
  [{ command: "x", args: "one two" }, "`args` must be a list"],
  [{ command: "x", disabled: "true" }, "`disabled` must be true or false"],
  [{ command: "x", cwd: "gone" }, "There is no folder"],
  [{ command: "x", envFile: "gone.env" }, "gone.env: There is no such file"],
  [{ command: "x", sandboxEnabled: true }, "cannot give"],
  [{ url: "unix:///tmp/x.sock" }, "must begin with http"],
  [{}, "needs a `command`"],
])("the entry %j says what is wrong with it", async ([written, message]) => {
  expect((await entry(written)).target.message).toContain(message);
});

test("secrets are known by their names or looks, and settings are not taken for them", async () => {
  const env = {
    API_KEY: "by-its-name",
    LICENCE: "q8Zr3LmN0pW7xYt5Vb2Kd9",
    SETTING: "${input:api-key}",
    DATA: "/srv/data/2026/memory1.jsonl",
    MODEL: "text-embedding-3-small",
    DEBUG: true,
  };
  const args = ["--api-key", "in-a-flag", "postgres://app:in-a-url@db/app"];
  const { secrets } = await entry({ command: "x", args, env }, { HUBWARD_INPUT_API_KEY: "was-typed" });
  expect(new Set(secrets)).toEqual(new Set([env.API_KEY, env.LICENCE, "was-typed", "in-a-flag", "in-a-url", args[2]]));
  const remote = await entry({
    url: "https://x.example/mcp?token=in-a-query",
    headers: { Authorization: "Bearer in-a-header", "X-MCP-Toolsets": "issues,repos" },
  });
  expect(new Set(remote.secrets)).toEqual(new Set(["in-a-query", "in-a-header"]));
});

test.for(Object.keys(HOSTS).filter((name) => name !== "codex"))(
  "the entry that `config` prints for %s is the built-in server",
  async (name) => {
    const printed = {
      command: process.execPath,
      args: ["/opt/hubward/dist/hubward.js", "stdio", "--read-only", "--repos=acme/app"],
      env: { GITHUB_TOOLSETS: "issues" },
      secrets: ["GH_TOKEN"],
    };
    const [{ target }] = await load(HOSTS[name].write(printed), { GH_TOKEN: "token" });
    expect(readBuiltIn(target, {}).values).toMatchObject({ readOnly: true, repos: ["acme/app"], toolsets: ["issues"] });
  },
);

test.for([
  ["hubward --read-only stdio", "built in"],
  ["cmd /c npx -y hubward@1 stdio", "built in"],
  ["docker run -i hubward stdio", "other"],
  ["npx -y server-filesystem /srv/hubward stdio", "other"],
  ["hubward proxy --policy p.yaml -- server stdio", "other"],
  ["hubward proxy --policy p.yaml --servers=.mcp.json", "gateway"],
  ["/usr/bin/github-mcp-server stdio", "GitHub's"],
  ["docker run -i ghcr.io/github/github-mcp-server:v1", "GitHub's"],
  ["npx -y server-filesystem /src/github-mcp-server", "other"],
])("`%s` is %s", ([line, kind]) => {
  const target = launch(line);
  expect(
    isGateway(target, {}) ? "gateway" : readBuiltIn(target, {}) ? "built in" : githubOf(target) ? "GitHub's" : "other",
  ).toBe(kind);
});

test.for([
  ["github-mcp-server stdio", {}, "inherited.example"],
  ["github-mcp-server stdio", { GITHUB_HOST: "https://Own.example/" }, "own.example"],
  ["github-mcp-server stdio --gh-host=flag.example", { GITHUB_HOST: "own.example" }, "flag.example"],
  ["docker run -i ghcr.io/github/github-mcp-server", { GITHUB_HOST: "own.example" }, "github.com"],
  ["docker run -e GITHUB_HOST ghcr.io/github/github-mcp-server", { GITHUB_HOST: "own.example" }, "own.example"],
  ["docker run -e GITHUB_HOST=acme.ghe.com ghcr.io/github/github-mcp-server", {}, "acme.ghe.com"],
  ["npx -y @modelcontextprotocol/server-github", {}, "github.com"],
])("`%s` with %j works on %s", ([line, env, host]) => {
  expect(githubOf({ ...launch(line), env }, undefined, "inherited.example")).toBe(host);
});

test.for([
  ["https://api.githubcopilot.com/mcp/", undefined, "github.com"],
  ["https://copilot-api.acme.ghe.com/mcp", undefined, "acme.ghe.com"],
  ["https://mcp.example.com", true, "inherited.example"],
  ["https://mcp.example.com", "https://git.example.com", "git.example.com"],
])("%s with `github` %s works on %s", ([url, said, host]) => {
  expect(githubOf({ url, headers: {} }, said, "inherited.example")).toBe(host);
});

test("the gateway knows its own address", () => {
  const own = { listen: { host: "0.0.0.0", port: 8083 }, publicUrl: "https://mcp.example.com" };
  const urls = [
    "https://mcp.example.com/mcp",
    "http://localhost:8083/mcp",
    "https://mcp.example.com/wiki/mcp",
    "http://localhost:9000/mcp",
  ];
  expect(urls.map((url) => isGateway({ url, headers: {} }, own))).toEqual([true, true, false, false]);
});
