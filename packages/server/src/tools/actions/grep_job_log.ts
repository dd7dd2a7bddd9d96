import type { GrepJobLogInput, GrepJobLogOutput } from "@hubward/core";
import type { Handler, LongRead, ReadResult } from "../../operation.ts";
import { longRead } from "../shared/long-read.ts";
import { indexAt, LOGS_AT_ONCE, placeOf } from "./job-pages.ts";
import { hasFailed, jobsOf } from "./job.ts";
import { LogSearch } from "./log-search.ts";
import { readLogVersion } from "./log-version.ts";
import { openLog, unreadable } from "./log.ts";
import { Pattern } from "../matching/pattern.ts";
import { TimeBudget } from "../matching/time-budget.ts";

/** Bounds the matches and context of one page, whatever `maxCount` says. The rest comes with `next`. */
const MAX_LINES_A_PAGE = 2000;
/** A log can only be read from its start, so a caller who goes on past the first page gets many pages from one search. */
const MAX_LINES_A_SEARCH = 50_000;

function matchesIn(lines: number, { beforeContext = 0, afterContext = 0 }: GrepJobLogInput): number {
  return Math.floor(lines / (beforeContext + 1 + afterContext));
}

function pageSize(input: GrepJobLogInput): number {
  return Math.min(input.maxCount, matchesIn(MAX_LINES_A_PAGE, input));
}

const LONG: LongRead<GrepJobLogInput> = { version: readLogVersion, pageSize };

export const grepJobLog: Handler<"grep_job_log"> = longRead(LONG, async (input, context) => {
  const { github, page, warn } = context;
  const { owner, repo, job_id, run_id = 0, invertMatch, beforeContext = 0, afterContext = 0 } = input;
  const query = { pattern: new Pattern(input), invertMatch, beforeContext, afterContext, warn };
  const isFirst = !page.skip && page.position?.since === undefined;
  const size = pageSize(input) * (isFirst ? 1 : Math.floor(matchesIn(MAX_LINES_A_SEARCH, input) / pageSize(input)));
  const budget = new TimeBudget();

  async function search(id: number, skip: number, keep: number): Promise<LogSearch> {
    const found = new LogSearch({ ...query, skip, keep });
    for await (const block of await openLog(context, { owner, repo, job_id: id }))
      await budget.spend(() => found.read(block));
    return found;
  }

  if (job_id !== undefined) {
    const { skip = 0 } = page;
    const { matches, total } = await search(job_id, skip, size);
    return { totalMatches: total, items: matches, more: skip + size < total ? { skip: skip + size } : undefined };
  }

  const failed = (await jobsOf(github, { owner, repo, run_id })).filter(hasFailed);
  if (failed.length === 0)
    warn("No job of this run has failed, so nothing was searched. Give `job_id` to search another.");
  const first = indexAt(failed, page);
  const answer: ReadResult<GrepJobLogOutput> = { totalMatches: 0, items: [] };
  const jobs: GrepJobLogOutput["jobs"] = [];

  for (let start = 0; start < failed.length; start += LOGS_AT_ONCE) {
    const batch = failed.slice(start, start + LOGS_AT_ONCE).map(async ({ id, name }, offset) => {
      const index = start + offset;
      // Logs that earlier pages have been through are only counted.
      const skip = index < first ? Infinity : index === first ? (page.skip ?? 0) : 0;
      return { id, name, skip, found: await search(id, skip, size - answer.items.length).catch(unreadable) };
    });
    for (const { id, name, skip, found } of await Promise.all(batch)) {
      jobs.push({ id, name, ...("error" in found ? found : { totalMatches: found.total }) });
      if ("error" in found) continue;
      const shown = found.matches.slice(0, size - answer.items.length);
      answer.totalMatches += found.total;
      for (const match of shown) answer.items.push({ ...match, job_id: id });
      if (skip + shown.length < found.total) answer.more ??= placeOf({ id }, skip + shown.length);
    }
  }
  if (jobs.some(({ error }) => error)) warn("Some logs could not be read, and are not counted: see `jobs`.");
  return { ...answer, jobs };
});
