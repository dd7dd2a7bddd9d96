import { previewStaged, type StagedSet } from "@hubward/compose/staging";
import { Failure } from "@hubward/core/internal";
import type { ReviewStep } from "@hubward/core/outline";
import { memoryStore } from "@hubward/store";
import { localService } from "../built-in.ts";
import { existingRecords, openRecords } from "../records/open.ts";
import { print, printJson, warn } from "../terminal.ts";
import { serverValuesOf } from "./connect.ts";
import type { Job } from "./job.ts";
import { findChange, readIfFile } from "./named.ts";
import { type Shown, toMarkdown, toText } from "./page.ts";

export async function show(job: Job, named: string): Promise<void> {
  const { store, json, markdown } = job.values;
  const staged = await readIfFile(job, named);
  const shown = staged
    ? { ...(await describeFile(job, staged)), digest: staged.digest }
    : await findChange(await existingRecords(store, job.lifetime), named);
  if (json) printJson(shown);
  else print(markdown ? toMarkdown(shown) : toText(shown));
  if (shown.state !== "refused") return;
  warn(`It could not be applied now. ${shown.reason}`);
  process.exitCode = 1;
}

/** Once a file has been sent, GitHub no longer shows what it would change, and the journal does. */
async function describeFile(job: Job, staged: StagedSet): Promise<Shown> {
  const { id, title, steps } = staged;
  const change = await (await openRecords(job.values.store, job.lifetime)).changes.get(id);
  const hasBegun = change && ["applying", "applied", "partial", "undone"].includes(change.state);
  if (hasBegun && change.steps.length === steps.length) return change;
  const summary = title ?? (steps.length === 1 ? "1 staged step" : `${steps.length || "No"} staged steps`);
  const sent = hasBegun ? change.steps.filter(({ status }) => status === "done" || status === "unchanged") : [];
  try {
    const left =
      steps.length > 0
        ? await preview(
            job,
            staged,
            sent.map((step) => step.id),
          )
        : [];
    const reason = sent.length > 0 ? `${sent.length} of its steps have been applied, and are not shown.` : undefined;
    return { id, summary, state: "staged", reason, steps: left };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { id, summary, state: "refused", reason: error.message, steps: steps.map(asGiven) };
  }
}

/** The server is one that stages, so it cannot write, and a token that only reads will do. */
async function preview(job: Job, staged: StagedSet, sent: string[]): Promise<ReviewStep[]> {
  const { lifetime } = job;
  let previewing: Promise<ReviewStep[]> = Promise.resolve([]);
  await localService(serverValuesOf(job), lifetime, {
    staging: true,
    journal: await lifetime.own(memoryStore()),
    compose(service, keeper) {
      previewing = previewStaged(keeper, staged, sent);
      return service;
    },
  });
  return previewing;
}

function asGiven({ id, tool, arguments: args }: StagedSet["steps"][number], index: number): ReviewStep {
  const { owner, repo } = args;
  const repository = typeof owner === "string" && typeof repo === "string" ? `${owner}/${repo}` : undefined;
  const unjudged = {
    summary: tool,
    effect: "unchecked",
    change: { after: args },
    pins: {},
    warnings: [],
    after: [],
    needs: [],
  };
  return { ...unjudged, id, position: index + 1, tool, repository, arguments: args };
}
