import type { DiagnoseCiOutput } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Context, Draft } from "../../operation.ts";
import type { List } from "../shared/lists.ts";
import { readErrorLines } from "./error-lines.ts";
import { indexAt, LOGS_AT_ONCE, placeOf } from "./job-pages.ts";
import { type RawJob, toBlame } from "./job.ts";
import { openLog, unreadable } from "./log.ts";

type Item = Draft<DiagnoseCiOutput["items"][number]>;

const FAILURES_A_PAGE = 4;
/** Bounds the time of one call, however many jobs fail alike. */
const LOGS_A_PAGE = 32;

/** A page of failures. Jobs of a run that fail alike, as in a matrix, are one item. */
export async function explainJobs(repository: RepositoryName, jobs: RawJob[], context: Context): Promise<List<Item>> {
  const items = new Map<string, Item>();
  const first = indexAt(jobs, context.page);
  const end = Math.min(first + LOGS_A_PAGE, jobs.length);
  const pageBefore = (next?: RawJob): List<Item> => ({
    items: [...items.values()],
    total: jobs.length,
    more: next && placeOf(next),
  });

  for (let start = first; start < end; start += LOGS_AT_ONCE) {
    const batch = jobs.slice(start, start + LOGS_AT_ONCE).map((job) => explain(repository, job, context));
    for (const { job, key, item } of await Promise.all(batch)) {
      const alike = items.get(key);
      if (alike) (alike.same_in ??= []).push({ job_id: job.id, name: job.name });
      else if (items.size < FAILURES_A_PAGE) items.set(key, item);
      else return pageBefore(job);
    }
  }
  return pageBefore(jobs[end]);
}

async function explain(
  repository: RepositoryName,
  job: RawJob,
  context: Context,
): Promise<{ job: RawJob; key: string; item: Item }> {
  const { id, run_id, name, conclusion, html_url } = job;
  const step = toBlame(job.steps ?? [])[0];
  const found = await openLog(context, { ...repository, job_id: id })
    .then(readErrorLines)
    .catch(unreadable);
  // A step's name may hold the matrix's versions. Without a log, nothing shows that two jobs fail alike.
  const likeness = "signature" in found ? [conclusion, step?.name.replaceAll(/[\d.]+/g, ""), found.signature] : id;
  const item = { job_id: id, run_id, name, conclusion, html_url, failed_step: step?.name, ...found };
  return { job, key: JSON.stringify([run_id, likeness]), item };
}
