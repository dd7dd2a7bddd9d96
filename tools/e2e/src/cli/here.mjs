import { vi } from "vitest";
import { run } from "../../../../apps/cli/src/program.ts";
import { SUBCOMMANDS } from "../../../../apps/cli/src/subcommands.ts";

const VARIABLES = Object.values(SUBCOMMANDS)
  .flatMap(({ options }) => Object.values(options).flatMap(Object.values))
  .flatMap(({ variable }) => variable ?? []);
let last = Promise.resolve();

/**
 * Like `run`, without the cost of a process, for a command that ends by itself and reads no input. Commands take turns,
 * since they share this process's variables and output.
 */
export function runHere(args, env = {}) {
  return (last = last.then(() => runAlone(args, env)));
}

async function runAlone(args, env) {
  const ended = { status: 0, stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => Boolean((ended[name] += text))),
  );
  for (const name of VARIABLES) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries({ GITHUB_HOST: "http://127.0.0.1:9", ...env })) vi.stubEnv(name, value);
  const owned = [];
  try {
    await run(args, { own: async (resource) => (owned.unshift(await resource), resource) });
  } catch (error) {
    [ended.status, ended.stderr] = [1, `${ended.stderr}hubward: ${error.message}\n`];
  }
  await Promise.allSettled([owned.reduce((done, one) => done.then(() => one.close()), Promise.resolve())]);
  for (const spy of spies) spy.mockRestore();
  vi.unstubAllEnvs();
  return ended;
}
