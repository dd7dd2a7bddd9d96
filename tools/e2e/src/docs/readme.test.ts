import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { startSandbox } from "@hubward/sandbox";
import { marked } from "marked";
import { afterAll, describe, expect, test } from "vitest";
import { BUNDLE } from "../cli/command.ts";

const readme = readFileSync(new URL("../../../../README.md", import.meta.url), "utf8");
const blocks = marked.lexer(readme).filter(({ type }) => type === "code");
const scripts = blocks.filter(({ lang, text }) => lang === "sh" && text.startsWith("hubward ")).map(({ text }) => text);
const transcripts = blocks.filter(({ lang }) => lang === "console").map(({ text }) => text);

const sandbox = await startSandbox();
const cwd = mkdtempSync(join(tmpdir(), "hubward-readme-"));
afterAll(async () => {
  await sandbox.close();
  rmSync(cwd, { recursive: true, force: true });
});

// The sandbox stands in for the reader's own GitHub.
const env = {
  PATH: cwd + delimiter + process.env.PATH,
  HUBWARD_HOME: cwd,
  GITHUB_HOST: sandbox.url,
  GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
};

test("each block is run here, or is npm's and run by the release rehearsal", () => {
  const byNpm = blocks.filter(({ text }) => text.split("\n").every((line) => line.startsWith("npm ")));
  expect(scripts.length * transcripts.length).toBeGreaterThan(0);
  expect(scripts.length + transcripts.length + byNpm.length).toBe(blocks.length);
});

describe.runIf(process.platform === "linux")("typed into a shell", () => {
  if (process.platform === "linux") symlinkSync(BUNDLE, join(cwd, "hubward"));

  test.for(scripts)("%s", async (script) => {
    const { stdout } = await promisify(execFile)("sh", ["-ec", script], { cwd, env });
    expect(stdout).not.toBe("");
  });

  test.for(transcripts)("transcript %$ is what a terminal shows", async (transcript) => {
    const [prompt, ...lines] = transcript.split("\n");
    const terminal = spawn("script", ["--quiet", "--return", "--command", prompt.slice(2), "/dev/null"], { cwd, env });
    let shown = "";
    terminal.stdout.setEncoding("utf8").on("data", (text) => {
      shown += text;
      if (text.includes("[y/N]")) terminal.stdin.write("y\n");
    });
    expect(await once(terminal, "close")).toEqual([0, null]);

    // The sandbox's port, a change set's id and a commit that is made now differ from run to run.
    const steady = (text) => text.replace(/127\.0\.0\.1:\d+|\b[\da-f]{12,40}\b/g, "…").trim();
    expect(steady(stripVTControlCharacters(shown).replaceAll("\r", ""))).toBe(steady(lines.join("\n")));
  });
});
