import type { GetJobLogsInput, JobLog } from "@hubward/core";
import type { Handler, LongRead } from "../../operation.ts";
import { longRead } from "../shared/long-read.ts";
import { LOGS_AT_ONCE, sliceOf } from "./job-pages.ts";
import { hasFailed, jobsOf } from "./job.ts";
import { MAX_TAIL_BYTES, readTail } from "./log-tail.ts";
import { readLogVersion } from "./log-version.ts";
import { download, JOB_LOG, unreadable } from "./log.ts";

const LONG: LongRead<GetJobLogsInput> = {
  // An address expires, so it is never kept.
  version: async (input, context) => (input.return_content ? readLogVersion(input, context) : undefined),
};

export const getJobLogs: Handler<"get_job_logs"> = longRead(LONG, async (input, context) => {
  const { github, page, contentWindowSize, redactor, warn } = context;
  const { owner, repo, job_id = 0, run_id, failed_only, return_content, tail_lines } = input;

  async function read(job_id: number): Promise<JobLog> {
    const job = { owner, repo, job_id };
    if (!return_content) return { job_id, logs_url: await github.locate(JOB_LOG, job) };
    const { text, lineCount, isCut } = await readTail(
      await download(github, job),
      Math.min(tail_lines, contentWindowSize),
      redactor,
    );
    if (isCut) warn(`Of job ${job_id}, only the last ${MAX_TAIL_BYTES / 2 ** 20} MiB are given: its lines are long.`);
    if (Math.min(tail_lines, lineCount) > contentWindowSize)
      warn(`This server gives at most the last ${contentWindowSize} lines of a log.`);
    return { job_id, logs_content: text, original_length: lineCount };
  }

  if (run_id === undefined || (job_id && !failed_only)) return read(job_id);

  const jobs = await jobsOf(github, { owner, repo, run_id });
  const failed = jobs.filter(hasFailed);
  const { items, ...paging } = sliceOf(failed_only ? failed : jobs, page, return_content ? LOGS_AT_ONCE : page.size);
  const logs = items.map(async ({ id, name }) => ({
    job_id: id,
    job_name: name,
    ...(await read(id).catch(unreadable)),
  }));
  return { run_id, total_jobs: jobs.length, failed_jobs: failed.length, items: await Promise.all(logs), ...paging };
});
