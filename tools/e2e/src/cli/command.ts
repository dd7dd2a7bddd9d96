import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** The bundle, which `npm test` builds first. */
export const BUNDLE = fileURLToPath(new URL("../../../../apps/cli/dist/hubward.js", import.meta.url));

/** Variables that make the command take its pipes for a terminal. Node cannot open a real one. */
export const TERMINAL = {
  NODE_OPTIONS: "--import=data:text/javascript,process.stdin.isTTY=process.stdout.isTTY=process.stderr.isTTY=true",
};

export interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Its folder for temporary files, and for nothing else. */
  temp: string;
  /** Its output so far, once that matches. */
  printed: (pattern: RegExp) => Promise<string>;
  ended: Promise<Ended>;
}

/** Starts the built command with none of the developer's settings, and without their `gh`. */
export function start(args: string[], env: Record<string, string> = {}, cwd?: string): Running {
  const temp = mkdtempSync(join(tmpdir(), "hubward-test-"));
  const { PATH, SystemRoot, ComSpec, HUBWARD_HOME } = process.env;
  const child = spawn(process.execPath, [BUNDLE, ...args], {
    cwd,
    env: { PATH, SystemRoot, ComSpec, TMPDIR: temp, TEMP: temp, HUBWARD_HOME, GH_PATH: join(temp, "no-gh"), ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => (output[name] += text));
  }
  const ended = once(child, "close").then(() => ({ status: child.exitCode, ...output }));
  onTestFinished(async () => {
    child.kill();
    await ended;
    rmSync(temp, { recursive: true, force: true });
  });

  async function printed(pattern: RegExp): Promise<string> {
    while (!pattern.test(output.stdout)) {
      const early = await Promise.race([once(child.stdout, "data"), ended]);
      if ("status" in early) throw new Error(`It ended without printing ${pattern}: ${JSON.stringify(early)}`);
    }
    return output.stdout;
  }
  return { child, temp, printed, ended };
}

export function run(args: string[], env?: Record<string, string>, cwd?: string): Promise<Ended> {
  const { child, ended } = start(args, env, cwd);
  child.stdin.end();
  return ended;
}

/** Runs the command as a person at a terminal, who types `answer`. */
export function runAnswering(answer: string, args: string[], env?: Record<string, string>): Promise<Ended> {
  const { child, ended } = start(args, { ...env, ...TERMINAL });
  child.stdin.end(`${answer}\n`);
  return ended;
}
