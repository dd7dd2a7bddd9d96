import { Zip, ZipPassThrough } from "fflate";
import type { Download } from "../../http/storage.ts";
import { type EmptyReply, noContent } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { entityOf, signedIn } from "../../rest/targets.ts";
import { notFound, Refusal } from "../../world/refusal.ts";
import type { Context } from "../../world/world.ts";
import { deleteLogs } from "./control.ts";
import { logOf } from "./log.ts";
import { type Artifact, type Job, latestJobs } from "./run.ts";
import { jobOf, runOf } from "./targets.ts";

export const downloadRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs", (call) => {
    const job = jobOf(call);
    checkLogs(job.run.logs === "kept" && hasLog(job), job.run.logs === "expired");
    return redirect(call, "job-logs.txt", { contentType: "text/plain", content: () => logOf(job) });
  }),

  route("GET /repos/{owner}/{repo}/actions/runs/{run_id}/logs", (call) => {
    const run = runOf(call);
    const jobs = latestJobs(run).filter(hasLog);
    checkLogs(run.logs === "kept" && jobs.length > 0, run.logs === "expired");
    return redirect(call, `logs_${run.id}.zip`, { contentType: "application/zip", content: () => archive(jobs) });
  }),

  route("DELETE /repos/{owner}/{repo}/actions/runs/{run_id}/logs", (call) => {
    deleteLogs(call, runOf(call));
    return noContent();
  }),

  route("GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}", (call) => {
    const { name, zip, isExpired } = entityOf<Artifact>(call, "Artifact", call.params.artifact_id);
    if (call.params.archive_format !== "zip") throw notFound();
    if (isExpired) throw new Refusal(410, "Artifact has expired");
    return redirect(call, `${name}.zip`, { contentType: "application/zip", content: () => [zip] });
  }),
];

/** Even in a public repository, downloads are for those who are signed in. */
function redirect(context: Context, name: string, download: Download): EmptyReply {
  return { status: 302, headers: { location: signedIn(context).world.storage.linkTo(name, download) } };
}

function hasLog({ check, steps }: Job): boolean {
  return check.conclusion !== undefined && steps.length > 0;
}

function checkLogs(exist: boolean, haveExpired: boolean): void {
  if (haveExpired) throw new Refusal(410, "The logs for this run have expired and are no longer available.");
  if (!exist) throw notFound();
}

/** A job's whole log, and a folder with that of each step that ran. */
function filesOf(job: Job, index: number): [name: string, part: Job][] {
  const folder = fileName(job.check.name);
  const steps = job.steps.flatMap((step, at): [string, Job][] =>
    step.conclusion === "skipped"
      ? []
      : [[`${folder}/${at + 1}_${fileName(step.name)}.txt`, { ...job, steps: [step] }]],
  );
  return [[`${index}_${folder}.txt`, job], ...steps];
}

function fileName(name: string): string {
  return name.replaceAll("/", "_");
}

function* archive(jobs: Job[]): Iterable<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((_, chunk) => ready.push(chunk));
  for (const [name, part] of jobs.flatMap(filesOf)) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    for (const chunk of logOf(part)) {
      file.push(chunk);
      yield* ready.splice(0);
    }
    file.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}
