import { execFile } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { connect } from "@hubward/mcp";
import { defaultScenario, startSandbox } from "@hubward/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { comment, label, step } from "../changes/steps.ts";
import { BUNDLE } from "../cli/command.ts";
import { scratchFile } from "../harness/guard.ts";

const EXAMPLE = fileURLToPath(new URL("../../../../examples/staging", import.meta.url));
const { jobs } = parse(readFileSync(join(EXAMPLE, "triage.yml"), "utf8"));

/** Runs the workflow's own commands, each job with a token that has just the permissions that it asks for. */
async function startRunner() {
  const bots = Object.entries(jobs).map(([name, { permissions }]) => ({
    login: `${name}[bot]`,
    token: { type: "installation", permissions },
  }));
  const scenario = structuredClone({ ...defaultScenario, users: [...defaultScenario.users, ...bots] });
  const app = scenario.repositories.find(({ name }) => name === "acme/app");
  app.collaborators = { ...app.collaborators, "agent[bot]": "write", "apply[bot]": "write" };
  const sandbox = await startSandbox({ scenario });
  onTestFinished(() => sandbox.close());
  const root = dirname(scratchFile("unused", ""));
  writeFileSync(join(root, "hubward"), `#!/bin/sh\nexec "${process.execPath}" "${BUNDLE}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(root, "claude"), "#!/bin/sh\n", { mode: 0o755 });
  const artifacts = new Map();
  const values = { "github.event.issue.number": "1" };
  const fill = (text) => String(text).replaceAll(/\$\{\{ (.+?) \}\}/g, (_, name) => values[name] ?? "");
  const fillAll = (table = {}) => Object.fromEntries(Object.entries(table).map(([name, text]) => [name, fill(text)]));

  async function runJob(name, attempt, play) {
    const cwd = join(root, `${name}-${attempt}`);
    mkdirSync(cwd);
    Object.assign(values, { "github.run_attempt": String(attempt), "github.token": sandbox.tokenOf(`${name}[bot]`) });
    const [GITHUB_OUTPUT, GITHUB_STEP_SUMMARY] = [`${cwd}.output`, `${cwd}.summary`];
    for (const { id, name: title, if: condition = "", uses = "", run, env: own, with: given } of jobs[name].steps) {
      const [, left, right] = /^(\S+) != (\S+)$/.exec(condition) ?? [];
      if (title === "Install" || (left && values[left] === values[right])) continue;
      const { name: artifact, path } = fillAll(given);
      if (uses.includes("checkout"))
        cpSync(join(EXAMPLE, "policy.yaml"), join(cwd, path, ".github/hubward-policy.yaml"));
      if (uses.includes("upload")) artifacts.set(artifact, join(cwd, path));
      if (uses.includes("download")) {
        const from = artifacts.get(artifact);
        if (!from) throw new Error(`There is no artifact ${artifact}.`);
        cpSync(from, join(cwd, path, from.endsWith(".json") ? basename(from) : ""), { recursive: true });
      }
      if (!run) continue;
      const env = {
        PATH: [root, dirname(process.execPath), process.env.PATH].join(delimiter),
        GH_PATH: join(root, "no-gh"),
        HUBWARD_HOME: join(cwd, "home"),
        GITHUB_HOST: sandbox.url,
        GITHUB_REPOSITORY: "acme/app",
        GITHUB_RUN_ATTEMPT: String(attempt),
        GITHUB_OUTPUT,
        GITHUB_STEP_SUMMARY,
        ...fillAll({ ...jobs[name].env, ...own }),
      };
      // GITHUB_TOKEN is for github.com, and the sandbox is an Enterprise Server.
      env.GITHUB_ENTERPRISE_TOKEN = env.GITHUB_TOKEN ?? "";
      writeFileSync(GITHUB_OUTPUT, "");
      await promisify(execFile)("bash", ["-e", "-c", run], { cwd, env });
      for (const [, key, value] of readFileSync(GITHUB_OUTPUT, "utf8").matchAll(/^(\w+)=(.*)$/gm))
        values[`steps.${id}.outputs.${key}`] = value;
      if (!run.includes("claude --print")) continue;
      const entry = JSON.parse(readFileSync(join(cwd, "mcp.json"), "utf8")).mcpServers.hubward;
      const agent = await connect({ command: entry.command, args: entry.args, env: { ...env, ...entry.env } });
      for (const one of play) expect((await agent.callTool(one.tool, one.arguments)).isError).toBeFalsy();
      await agent.close();
    }
    for (const [key, value] of Object.entries(fillAll(jobs[name].outputs)))
      values[`needs.${name}.outputs.${key}`] = value;
    return GITHUB_STEP_SUMMARY;
  }
  return { runJob, writes: () => sandbox.journal.filter(({ mutation }) => mutation).length };
}

test.skipIf(process.platform === "win32")(
  "the second job shows and writes what was staged, once",
  { timeout: 120_000 },
  async () => {
    const { runJob, writes } = await startRunner();
    await runJob("agent", 1, [label(1), comment(1, "Which version?")]);
    expect(writes()).toBe(0);
    expect(readFileSync(await runJob("apply", 1), "utf8")).toContain("Which version?");
    expect(writes()).toBe(2);
    expect(readFileSync(await runJob("apply", 2), "utf8")).toContain(": applied");
    await expect(runJob("apply", 4)).rejects.toThrow("no artifact journal-3");

    await runJob("agent", 5, [step("issue_write", { ...label(2).arguments, state: "closed" })]);
    await expect(runJob("apply", 5)).rejects.toThrow("state");
    expect(writes()).toBe(2);
  },
);
