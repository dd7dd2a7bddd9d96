import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify, stripVTControlCharacters } from "node:util";
import { type Sandbox, startSandbox } from "@hubward/sandbox";
import { marked } from "marked";
import { expect, onTestFinished } from "vitest";
import { BUNDLE } from "../cli/command.ts";
import { scratch } from "../records/scratch.ts";

export interface Block {
  language: string;
  text: string;
  /** The name that the paragraph before it ends with, as in "Save this as `policy.yaml`:". */
  file?: string;
  /** It follows a comment `<!-- not run: WHY -->`. */
  isExcused: boolean;
}

/** Someone who follows a page, in an empty folder, with the sandbox for their GitHub. */
export interface Reader {
  sandbox: Sandbox;
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Saves a file, runs commands, or checks a transcript. Says whether the block was one of these. */
  follow: (block: Block) => Promise<boolean>;
}

/** The reference servers, which a reader would have installed. */
const SERVERS = fileURLToPath(new URL("../../node_modules/.bin", import.meta.url));
const ID = /\b[\da-f]{12}\b/g;

export function blocksOf(page: string): Block[] {
  const tokens = marked
    .lexer(readFileSync(new URL(`../../../../${page}`, import.meta.url), "utf8"))
    .filter(({ type }) => type !== "space");
  return tokens.flatMap((token, index) => {
    if (token.type !== "code") return [];
    const before = tokens[index - 1]?.raw.trim() ?? "";
    const file = /\bas\s`([\w.-]+\.\w+)`:$/.exec(before)?.[1];
    return {
      language: String(token.lang),
      text: String(token.text),
      file,
      isExcused: before.startsWith("<!-- not run"),
    };
  });
}

export async function startReader(): Promise<Reader> {
  const [sandbox, cwd] = [await startSandbox(), scratch()];
  onTestFinished(() => sandbox.close());
  symlinkSync(BUNDLE, join(cwd, "hubward"));
  const env = {
    PATH: [cwd, SERVERS, process.env.PATH].join(delimiter),
    HUBWARD_HOME: cwd,
    GITHUB_HOST: sandbox.url,
    GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
  };
  /** The page's ids of change sets, each with the one that this run was given in its place. */
  const ids = new Map<string, string>();
  const withOwnIds = (text: string): string => text.replaceAll(ID, (id) => ids.get(id) ?? id);

  async function checkTranscript(transcript: string): Promise<void> {
    for (const exchange of transcript.split(/^\$ /m).slice(1)) {
      const [command = "", ...lines] = exchange.trim().split("\n");
      const shown = await typeIn(withOwnIds(command), cwd, env);
      const [written] = lines.join("\n").match(ID) ?? [];
      const [given] = shown.match(ID) ?? [];
      if (written && given && !ids.has(written)) ids.set(written, given);
      expect(shown, command).toMatch(patternOf(withOwnIds(lines.join("\n"))));
    }
  }

  async function follow({ language, text, file }: Block): Promise<boolean> {
    if (file) writeFileSync(join(cwd, file), `${text}\n`);
    else if (language === "sh") await promisify(execFile)("sh", ["-ec", withOwnIds(text)], { cwd, env });
    else if (language === "console") await checkTranscript(text);
    else return false;
    return true;
  }
  return { sandbox, cwd, env, follow };
}

/** `…` stands for any text. */
function patternOf(text: string): RegExp {
  const parts = text.split(/ *…/).map((part) => part.replaceAll(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`));
  return new RegExp(`^${parts.join(".*")}$`, "s");
}

/** What is left on a terminal after a command to whose question the answer is yes. */
async function typeIn(command: string, cwd: string, env: NodeJS.ProcessEnv): Promise<string> {
  const terminal = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], { cwd, env });
  let shown = "";
  terminal.stdout.setEncoding("utf8").on("data", (text: string) => {
    shown += text;
    if (text.includes("[y/N]")) terminal.stdin.write("y\n");
  });
  expect(await once(terminal, "close"), shown).toEqual([0, null]);
  // Progress is written over itself.
  return stripVTControlCharacters(shown)
    .replaceAll(/\r+\n/g, "\n")
    .replaceAll(/^[^\n]*\r/gm, "")
    .replaceAll(/ +$/gm, "")
    .trim();
}
