import { isDeepStrictEqual } from "node:util";
import { effectOf, type Preview } from "@hubward/core";
import { Failure, type RepositoryName, repositoryOf } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import { accessOf, type Call } from "../call/call.ts";
import { runPlan } from "../call/dispatch.ts";
import type { Plan } from "../operation.ts";
import type { Seen } from "./memory.ts";

export interface Proposal {
  plan: Plan<object>;
  preview: Preview;
}

/** Plans the write and describes it, with the repository as GitHub knows it rather than as the caller spelt it. */
export async function propose(call: Call): Promise<Proposal> {
  const read = (name?: RepositoryName): Promise<Schemas["full-repository"]> | undefined =>
    name && call.github.reader(accessOf(call)).rest("GET /repos/{owner}/{repo}", name);
  const [plan, named] = await Promise.all([runPlan(call), read(repositoryOf(call.tool, call.args))]);
  const repository = named ?? (await read(plan.repository));
  const { summary, target, related, change, pins } = plan;
  const preview = {
    summary,
    effect: effectOf(call.tool, call.args),
    repository: repository?.full_name,
    public: repository && !repository.private,
    target,
    related,
    change,
    pins: { ...pins, ...(repository && { repository_id: repository.id }) },
  };
  return { plan, preview };
}

/** A pin that only one side has counts as moved, unless the preview was of a call that was worded otherwise. */
export function requireUnmoved({ pins: seen, isOwn }: Seen, { pins }: Preview): void {
  const names = isOwn ? Object.keys({ ...seen, ...pins }) : Object.keys(pins).filter((name) => name in seen);
  const moved = names.filter((name) => !isDeepStrictEqual(seen[name], pins[name]));
  if (moved.length === 0) return;
  throw new Failure("stale", `Changed on GitHub since the preview: ${moved.join(", ")}. Nothing was written.`, {
    hint: "Read the target again. If the write is still wanted, call with `confirm: false` for a new preview, and let the user decide.",
  });
}
