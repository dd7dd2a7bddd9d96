import { contestants } from "./contestants.ts";
import { type JobName, JOBS } from "./jobs.ts";
import { playAll, type Result } from "./measure.ts";
import { report } from "./report.ts";

export interface Options {
  peer?: string;
  only?: string[];
  transcripts?: boolean;
}

const isJob = (name: string): name is JobName => Object.hasOwn(JOBS, name);

export async function measureConversations(names: string[], { peer, only, transcripts }: Options): Promise<void> {
  const jobs = (names.length > 0 ? names : Object.keys(JOBS)).filter(isJob);
  const playing = contestants(peer).filter(({ name }) => only?.includes(name) ?? true);
  const results: Result[] = [];
  for await (const result of playAll(jobs, playing)) {
    results.push(result);
    process.stderr.write(`${result.job}, ${result.contestant}: right\n`);
    // The instructions and the tool list come first, and are the same each time.
    if (transcripts) process.stderr.write(`${result.transcript.slice(2).join("\n")}\n\n`);
  }
  process.stdout.write(report(results));
}
