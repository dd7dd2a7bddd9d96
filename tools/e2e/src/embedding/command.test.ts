import { execFile } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { connect } from "@hubward/mcp";
import { marked } from "marked";
import { expect, onTestFinished, test } from "vitest";
import { BUNDLE, run } from "../cli/command.ts";
import { policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));
const [, EXAMPLE] = readFileSync(inRepository("docs/guides/embedding.md"), "utf8").split(/^## /m);
const blocks = marked.lexer(EXAMPLE).filter(({ type }) => type === "code");
const [MODULE, SCRIPT] = blocks.filter(({ lang }) => lang === "js").map(({ text }) => text);
const TOOL = "acme_ask_for_details";
const ARGS = { ...APP, issue_number: 1, missing: "logs" };

const hub = await useHub();
const env = { GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token };
const comments = async () => (await hub.github("GET /repos/acme/app/issues/1/comments")).map(({ body }) => body);

async function serve(args, variables, onQuestion) {
  const target = { command: process.execPath, args: [BUNDLE, ...args] };
  const { HUBWARD_HOME } = process.env;
  const connection = await connect({ ...target, env: { ...env, HUBWARD_HOME, ...variables } }, { onQuestion });
  onTestFinished(() => connection.close());
  return async (name, given) => JSON.parse((await connection.callTool(name, given)).content[0].text);
}

test.runIf(process.platform === "linux")("the guide's example works in an empty folder", async () => {
  const cwd = dirname(scratchFile("tools.mjs", MODULE));
  writeFileSync(join(cwd, "ask.js"), SCRIPT);
  symlinkSync(BUNDLE, join(cwd, "hubward"));
  const shell = { cwd, env: { PATH: cwd + delimiter + process.env.PATH, HUBWARD_HOME: cwd } };
  const printed = [];
  for (const { text } of blocks.filter(({ lang }) => lang === "sh"))
    printed.push((await promisify(execFile)("sh", ["-c", text], shell)).stdout);

  const [calls, script, entry] = printed;
  expect(calls).toMatch(/Could you add the logs\?.*issues\/1#issuecomment-/s);
  expect(script).toMatch(/issues\/1#issuecomment-.*issues\/2#issuecomment-/s);
  expect(entry).toContain(`--custom-tools=${join(cwd, "tools.mjs")}`);
});

test("a module with its own copy of the package is loaded, and its failures are understood", async () => {
  const call = await serve(["stdio"], {
    HUBWARD_CUSTOM_TOOLS: inRepository("examples/embed/src/tools.ts"),
    NODE_OPTIONS: "--import=tsx --conditions=@hubward/source",
  });
  const args = { ...ARGS, missing: ["logs"] };
  expect((await call(TOOL, args)).error.code).toBe("confirmation_required");
  await hub.github("PATCH /repos/acme/app/issues/1", { state: "closed" });
  expect((await call(TOOL, args)).error).toMatchObject({ code: "conflict", hint: "Reopen it first." });
});

test.for(["toolsets", "search"])("behind the proxy under --discovery=%s, it is a step like any", async (discovery) => {
  const rules = [{ tools: "acme_*", policy_input_mode: "allow" }];
  const policy = scratchFile("policy.json", policyText({ repositories: "acme/app", rules }));
  const asked = [];
  const call = await serve(
    ["proxy", "--policy", policy, "--discovery", discovery, "--custom-tools", scratchFile("tools.mjs", MODULE)],
    {},
    async ({ message }) => (asked.push(message), { action: "accept", content: {} }),
  );
  const apply = (given) => {
    const set = { steps: [{ tool: TOOL, arguments: given }] };
    return discovery === "search"
      ? call("call_write_tool", { tool: "apply_changes", arguments: set })
      : call("apply_changes", set);
  };

  expect(JSON.stringify(await apply({ ...ARGS, repo: "acme/other" }))).toContain("not among the allowed repositories");
  expect((await apply({ repo: "acme/app", issue_number: "1", missing: "steps" })).written).toBe(true);
  expect(asked).toEqual([expect.stringContaining("Could you add the steps?")]);
  expect((await comments()).at(-1)).toContain("Could you add the steps?");
});

test.for(["toolsets", "search"])(
  "under --discovery=%s, its write can be staged and applied later",
  async (discovery) => {
    const variables = { ...env, HUBWARD_CUSTOM_TOOLS: scratchFile("tools.mjs", MODULE) };
    const file = join(dirname(variables.HUBWARD_CUSTOM_TOOLS), "staged.json");
    const call = await serve(["stdio", "--stage", file, "--discovery", discovery], variables);
    const answer = discovery === "search" ? call("call_write_tool", { tool: TOOL, arguments: ARGS }) : call(TOOL, ARGS);
    expect(await answer).toMatchObject({ written: false, reason: "staged" });
    expect(hub.mutations()).toEqual([]);

    expect(await run(["changes", "apply", file, "--yes"], variables)).toMatchObject({ status: 0 });
    expect((await comments()).at(-1)).toContain("Could you add the logs?");
  },
);

test("what a module prints stays out of the result", async () => {
  const file = scratchFile("tools.mjs", `console.log("loading");\n${MODULE}`);
  const { stdout, stderr } = await run(["tools", TOOL, "--json", "--sandbox", "--custom-tools", file]);
  expect([JSON.parse(stdout).name, stderr]).toEqual([TOOL, "loading\n"]);
});

test.for([
  ["export const tools = [];", "Its default export must be"],
  ["export default [{ name: 'acme_x' }];", "made with defineTool"],
  [MODULE.replace('effect: "write"', 'effect: "harmless"'), "`effect` must be one of"],
  ["export default [", "node --check"],
])("a mistake in a module stops the start, and is named: %#", async ([text, message]) => {
  const file = scratchFile("tools.mjs", text);
  const { status, stdout, stderr } = await run(["stdio", "--custom-tools", file], env);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toContain(message);
  expect(stderr).toContain(file);
});

test.for(["doctor", "list-scopes", "config codex"])("`%s` knows a custom tool that --tools names", async (command) => {
  const flags = ["--sandbox", "--custom-tools", scratchFile("tools.mjs", MODULE), "--tools", TOOL];
  expect(await run([...command.split(" "), ...flags])).toMatchObject({ status: 0 });
});
