import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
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

const ID = /\b[\da-f]{12}\b/;

const sandbox = await startSandbox();
const cwd = mkdtempSync(join(tmpdir(), "hubward-readme-"));
const files = blocks.filter(({ lang }) => lang === "yaml");
writeFileSync(join(cwd, "tidy.yaml"), files[0].text);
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
  expect(scripts.length + transcripts.length + files.length + byNpm.length).toBe(blocks.length);
});

describe.runIf(process.platform === "linux")("typed into a shell", () => {
  if (process.platform === "linux") symlinkSync(BUNDLE, join(cwd, "hubward"));

  test.for(scripts)("%s", async (script) => {
    const { stdout } = await promisify(execFile)("sh", ["-ec", script], { cwd, env });
    expect(stdout).not.toBe("");
  });

  test.for(transcripts)("transcript %$ is what a terminal shows", async (transcript) => {
    let changeSet = "";
    for (const exchange of transcript.split(/^\$ /m).slice(1)) {
      const [command, ...lines] = exchange.trim().split("\n");
      const shown = await typeIn(command.replace(ID, changeSet));
      changeSet = ID.exec(shown)?.[0] ?? changeSet;
      // A line of dots stands for the rest.
      const [expected, rest] = lines.join("\n").replaceAll(new RegExp(ID, "g"), changeSet).split(/^…$/m);
      expect(rest === undefined ? shown.trim() : shown.slice(0, expected.length)).toBe(expected);
    }
  });
});

/** What is left on a terminal after a command to whose question the answer is yes. */
async function typeIn(command) {
  const terminal = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], { cwd, env });
  let shown = "";
  terminal.stdout.setEncoding("utf8").on("data", (text) => {
    shown += text;
    if (text.includes("[y/N]")) terminal.stdin.write("y\n");
  });
  expect(await once(terminal, "close")).toEqual([0, null]);
  // Progress is written over itself.
  return stripVTControlCharacters(shown)
    .replaceAll(/\r+\n/g, "\n")
    .replaceAll(/^[^\n]*\r/gm, "");
}
