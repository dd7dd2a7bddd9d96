import { parse as parseToml } from "smol-toml";
import { expect, test } from "vitest";
import { runHere } from "../cli/here.mjs";

const url = "http://127.0.0.1:8083/mcp";
const bearer = (reference) => ({ headers: { Authorization: `Bearer \${${reference}}` } });

async function config(host, ...args) {
  const { stdout, stderr } = await runHere(["config", host, "--url", url, ...args]);
  const { inputs, ...file } = host === "codex" ? parseToml(stdout) : JSON.parse(stdout);
  return { entry: Object.values(file)[0].hubward, inputs, stderr };
}

test.for([
  { host: "claude-code", key: bearer("KEY"), client: { oauth: { clientId: "hosts", callbackPort: 8765 } } },
  { host: "vscode", key: bearer("env:KEY"), client: { oauth: { clientId: "hosts" } } },
  { host: "cursor", key: bearer("env:KEY"), client: { auth: { CLIENT_ID: "hosts" } } },
  { host: "codex", key: { bearer_token_env_var: "KEY" }, client: { oauth: { client_id: "hosts" } } },
  { host: "gemini-cli", key: bearer("KEY"), client: { oauth: { enabled: true, clientId: "hosts" } } },
  { host: "copilot-cli", key: bearer("KEY"), client: { oauthClientId: "hosts" } },
])("$host signs in with a key, or as a known client", async ({ host, key, client }) => {
  const [keyed, signing] = await Promise.all([config(host, "--key-from", "KEY"), config(host, "--client-id", "hosts")]);
  expect(keyed).toMatchObject({ entry: key, stderr: expect.stringContaining("Set KEY") });
  expect(signing).toMatchObject({
    entry: client,
    stderr: expect.stringMatching(/To sign in as yourself, (?!undefined)/),
  });
  // A host that has a header does not start a sign-in.
  expect(JSON.stringify(signing.entry)).not.toMatch(/bearer/i);
});

test("VS Code asks for a key, and Claude Code's command keeps the variable from the shell", async () => {
  const [vscode, claude] = await Promise.all(["vscode", "claude-code"].map((host) => config(host, "--sign-in", "key")));
  expect(vscode).toMatchObject({ entry: bearer("input:hubward-key"), inputs: [{ id: "hubward-key", password: true }] });
  expect(claude.stderr).toMatch(/hubward http:\S+ --header ['"]Authorization: Bearer \$\{HUBWARD_CALLER_KEY\}['"]/);
});

test.for([
  `--url ${url} --key-from hubward_caller_ci_0123`,
  `--url ${url} --sign-in key --client-id hosts`,
  "--sign-in key",
])("%s is refused", async (line) => {
  const { status, stdout, stderr } = await runHere(["config", "cursor", ...line.split(" ")]);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).not.toContain("0123");
});
