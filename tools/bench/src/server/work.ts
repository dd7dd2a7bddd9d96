import type { Sandbox } from "@hubward/sandbox";
import { median } from "../median.ts";
import { Agent, type Exchange } from "./agent.ts";
import type { Contender } from "./contender.ts";
import { JOBS } from "./jobs.ts";
import { interleave, type Row } from "./report.ts";
import type { Stage } from "./stage.ts";
import { StdioServer } from "./stdio.ts";

const DELAY_MS = 50;
const ROUNDS = 5;
/** Beside the defaults, what each server needs for the jobs. */
const TOOLSETS = { hubward: "default,maintenance", peer: "default,actions" };

const COSTS = {
  calls: "Tool calls",
  requests: "Requests to GitHub",
  ms: "Wall time, ms",
  repeat: "Rate limit spent on repeating the reads",
};
type Cost = Record<keyof typeof COSTS, number>;

/** What the eight jobs cost, in all and one by one. */
export async function measureJobs(contenders: Contender[], stage: Stage): Promise<Row[]> {
  const run = (together: boolean, rounds = ROUNDS): Promise<Cost[][][]> =>
    interleave(contenders, rounds, (contender) => runJobs(contender, stage, together));
  await run(false, 1); // The sandbox's own first answers are slow.
  const [inTurn, together] = [await run(false), await run(true)];

  const middle = (series: Cost[][][], of: (round: Cost[]) => number): number[] =>
    series.map((rounds) => median(rounds.map(of)));
  const total = (key: keyof Cost) => (round: Cost[]) => round.reduce((sum, cost) => sum + cost[key], 0);
  return [
    ...(["calls", "requests", "repeat", "ms"] as const).flatMap((key): Row[] => [
      [COSTS[key], middle(inTurn, total(key))],
      ...JOBS.map(({ name }, job): Row => [`- ${name}`, middle(inTurn, (round) => round[job]?.[key] ?? Number.NaN)]),
    ]),
    ["Wall time with independent reads sent together, ms", middle(together, total("ms"))],
  ];
}

/** All the jobs, as the first calls of a new process. */
async function runJobs(contender: Contender, stage: Stage, together: boolean): Promise<Cost[]> {
  const { sandbox, look } = stage;
  await sandbox.reset();
  const server = await StdioServer.start(contender, stage, { GITHUB_TOOLSETS: TOOLSETS[contender.name] });
  try {
    const done = [];
    for (const job of JOBS) {
      const agent = new Agent(server, { together });
      const hurry = sandbox.inject({ delay: DELAY_MS });
      const [start, before] = [performance.now(), sandbox.journal.length];
      await job[contender.name](agent);
      done.push({ agent, ms: performance.now() - start, requests: sandbox.journal.length - before });
      hurry();
      await job.check(agent, look);
    }

    const costs: Cost[] = [];
    for (const { agent, ms, requests } of done) {
      const { exchanges } = agent;
      await repeat(exchanges, server, sandbox); // The jobs' writes have changed some answers.
      costs.push({ calls: exchanges.length, requests, ms, repeat: await repeat(exchanges, server, sandbox) });
    }
    return costs;
  } finally {
    await server.stop();
  }
}

/** Every request costs a point, unless GitHub answers that nothing has changed. */
async function repeat(exchanges: Exchange[], server: StdioServer, { journal }: Sandbox): Promise<number> {
  const before = journal.length;
  for (const { tool, args } of exchanges) if (server.reads.includes(tool)) await server.call(tool, args);
  return journal.slice(before).filter(({ status }) => status !== 304).length;
}
