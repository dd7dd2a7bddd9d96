import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "undici";
import { median } from "../median.ts";
import { MB } from "../usage.ts";
import { type Contender, Watched } from "./contender.ts";
import { interleave, type Row } from "./report.ts";
import { APP, COMMENTS } from "./scenario.ts";
import type { Stage } from "./stage.ts";
import { StdioServer } from "./stdio.ts";
import { times } from "../text.ts";

async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export async function measureStart(contenders: Contender[], stage: Stage): Promise<Row[]> {
  const series = await interleave([undefined, ...contenders], 31, async (contender) => {
    if (!contender) return timed(() => new Watched([process.execPath, "-e", "0"]).ended);
    const start = performance.now();
    const server = await StdioServer.start(contender, stage);
    const ms = performance.now() - start;
    await server.stop();
    return ms;
  });
  const rows = (label: string, of: (samples: number[]) => number): Row[] => {
    const [bare = Number.NaN, ...starts] = series.map(of);
    return [
      [`${label} start to first \`tools/list\`, ms`, starts],
      [`- in times \`node -e 0\` (${bare.toFixed(1)} ms)`, starts.map((ms) => ms / bare), 1],
    ];
  };
  return [...rows("Median", median), ...rows("Fastest", (samples) => Math.min(...samples))];
}

const readComments = (server: StdioServer, perPage?: number): Promise<string[]> =>
  server.call("issue_read", { ...APP, method: "get_comments", issue_number: 1, perPage });

export async function measureDelay(contenders: Contender[], stage: Stage): Promise<Row[]> {
  const { url, token } = stage.sandbox;
  const servers = await Promise.all(contenders.map((contender) => StdioServer.start(contender, stage)));
  const connection = new Client(url);
  const path = `/api/v3/repos/${APP.owner}/${APP.repo}/issues/1/comments`;
  const headers = { authorization: `Bearer ${token}`, "user-agent": "bench" };
  const read = async (server: StdioServer | undefined): Promise<void> => {
    const [text] = server
      ? await readComments(server)
      : [await (await connection.request({ method: "GET", path, headers })).body.text()];
    assert(text?.includes(COMMENTS.at(-1) ?? "?"));
  };
  try {
    const series = await interleave([undefined, ...servers], 3000, (server) => timed(() => read(server)));
    const added = (label: string, of: (samples: number[]) => number): Row => {
      const [bare = Number.NaN, ...reads] = series.map(of);
      return [`${label} (bare: ${bare.toFixed(2)}), ms`, reads.map((ms) => ms - bare), 2];
    };
    return [
      added("Time added to a median read", median),
      added("- of the first 100", (samples) => median(samples.slice(0, 100))),
      added("- to the fastest", (samples) => Math.min(...samples)),
    ];
  } finally {
    await Promise.all([connection.close(), ...servers.map((server) => server.stop())]);
  }
}

const IDLE_MS = 15_000;
const STAGES = 5;
const CALLS_A_STAGE = 20_000;
const AT_ONCE = 4;
/** Page sizes that all give the whole list, and so as many entries in a cache. */
const VARIANTS = 90;

export async function measureMemory(contenders: Contender[], stage: Stage): Promise<Row[]> {
  const servers = await Promise.all(contenders.map((contender) => StdioServer.start(contender, stage)));
  try {
    const sizes = (): number[] => servers.map(({ usage }) => usage.residentBytes / MB);
    const started = sizes();
    await sleep(IDLE_MS);
    const idle = sizes();
    const series = await interleave(servers, STAGES, async (server) => {
      let calls = 0;
      const caller = async (): Promise<void> => {
        while (calls < CALLS_A_STAGE) await readComments(server, COMMENTS.length + (calls++ % VARIANTS));
      };
      await Promise.all(times(AT_ONCE, caller));
      return server.usage.residentBytes / MB;
    });
    const after = (index: number): Row => [
      `- after ${((index + 1) * CALLS_A_STAGE).toLocaleString("en")} calls`,
      series.map((samples) => samples[index]),
    ];
    return [["Memory once the tools are listed, MB", started], ["- idle, 15 s later", idle], ...times(STAGES, after)];
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
