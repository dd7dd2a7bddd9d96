import type { RunOptions } from "@hubward/eval";
import { warn } from "../terminal.ts";

const WIDTH = 30;

/** A bar on a terminal, and in a log a line at most every ten seconds. */
export function progressBar(): NonNullable<RunOptions["onProgress"]> {
  let logged = Date.now();
  return ({ done, total, resumed }) => {
    if (resumed > 0 && done === resumed)
      warn(`Resuming: ${resumed} of ${total} trials are kept from the unfinished run.`);
    const filled = Math.floor((WIDTH * done) / total);
    const bar = `[${"#".repeat(filled).padEnd(WIDTH, "-")}] ${done}/${total}`;
    if (process.stderr.isTTY) process.stderr.write(done < total ? `\r${bar}` : "\r\u001B[K");
    else if (Date.now() - logged > 10_000) {
      logged = Date.now();
      process.stderr.write(`${bar}\n`);
    }
  };
}
