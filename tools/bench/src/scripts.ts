import assert from "node:assert/strict";
import { median } from "./median.ts";
import { HUBWARD } from "./server/contender.ts";
import { openStage } from "./server/stage.ts";
import { StdioServer } from "./server/stdio.ts";
import { MB } from "./usage.ts";

const ROUNDS = 1000;
const RUNAWAYS = [
  "for (;;);",
  "const all = []; for (;;) all.push({ n: all.length });",
  "(function again() { again(); })()",
  'for (;;) console.log("x".repeat(1e6));',
  "await new Promise(() => {})",
];

/** What a script costs, and what one that runs away can take. */
export async function measureScripts(): Promise<string> {
  const stage = await openStage();
  const server = await StdioServer.start(HUBWARD, stage);
  const megabytes = (bytes: number): string => `${Math.round(bytes / MB)} MB`;
  async function time(tool: string, args: object, expected: RegExp): Promise<number> {
    const start = performance.now();
    assert.match(await server.call(tool, args).then(String, String), expected);
    return performance.now() - start;
  }
  const trivial = (): Promise<number> => time("run_script", { script: "return 1 + 1" }, /"result":2/);

  try {
    const lines = [`The first script: ${(await trivial()).toFixed(0)} ms`];
    const [times, resident]: [number[], string[]] = [[], []];
    for (let round = 1; round <= ROUNDS; round++) {
      times.push(await trivial());
      if (round % (ROUNDS / 5) === 0) resident.push(megabytes(server.usage.residentBytes));
    }
    lines.push(
      `A trivial one, median of ${ROUNDS}: ${median(times).toFixed(1)} ms`,
      `Memory after each fifth of those: ${resident.join(", ")}`,
    );

    const running = { isOver: false };
    const runaways = Promise.all(RUNAWAYS.map((script) => time("run_script", { script }, /script_failed/))).finally(
      () => (running.isOver = true),
    );
    const reads: number[] = [];
    while (!running.isOver) reads.push(await time("get_me", {}, /login/));
    lines.push(
      `${RUNAWAYS.length} runaway scripts at once end after ${(Math.max(...(await runaways)) / 1000).toFixed(1)} s, at a peak of ${megabytes(server.usage.peakBytes)}`,
      `A read meanwhile: median ${median(reads).toFixed(1)} ms, longest ${Math.max(...reads).toFixed(0)} ms`,
    );
    return lines.join("\n");
  } finally {
    await server.stop();
    await stage.close();
  }
}
