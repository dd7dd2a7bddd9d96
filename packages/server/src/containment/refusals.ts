import {
  allowsRepository,
  Failure,
  isObject,
  operationOf,
  repositoryNotAllowed,
  repositoryOf,
} from "@hubward/core/internal";
import { accessOf, type Call } from "../call/call.ts";
import type { Plan } from "../operation.ts";
import { homeOf } from "./marks.ts";
import { lockedDown } from "./screen.ts";

/** Refuses what the arguments alone show to be out of bounds. */
export async function containCall(call: Call): Promise<void> {
  const {
    tool,
    settings: { repos, lockdown },
  } = call;
  const home = homeOf(call);
  if (repos && home !== undefined && !allowsRepository(repos, home)) throw repositoryNotAllowed(home, repos);
  if (!lockdown) return;
  if (tool.refusedInLockdown) {
    throw new Failure(
      "lockdown",
      `${tool.name} cannot be used in lockdown, because GitHub does not say who wrote what it handles.`,
      {
        hint: "Tell the user. Do not look for another way.",
      },
    );
  }
  const name = repositoryOf(tool, call.args);
  if (!name) return;
  for (const pull_number of pullRequestsBehind(call)) {
    const { user } = await call.github
      .reader(accessOf(call))
      .rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...name, pull_number });
    await requireTrusted(call, user?.login);
  }
}

export async function requireTrusted(call: Call, login = "ghost"): Promise<void> {
  if (call.settings.lockdown && !(await call.lookups.isTrusted(login, homeOf(call)))) throw lockedDown();
}

const REF_ARGUMENTS = ["ref", "sha", "tree_sha", "base", "head"];

/** The pull requests whose authors wrote the answer: one whose diff is asked for, or any whose ref is read. */
function pullRequestsBehind({ tool, args }: Call): number[] {
  // A preview shows what a commit takes from elsewhere.
  const taken = [args.commits, [args.files].flat().map((file) => isObject(file) && file.restore)].flat();
  const refs = tool.effect === "read" ? REF_ARGUMENTS.map((argument) => args[argument]) : taken;
  const named = operationOf(tool, args).byPullRequestAuthor ? [args.pullNumber] : [];
  const inRefs = refs.map((ref) => /^(?:refs\/)?pull\/(\d+)\//.exec(String(ref))?.[1]);
  return [...named, ...inRefs].filter((number) => number !== undefined).map(Number);
}

/** The guard would stop such a write too, but only after a person had been asked about it. */
export async function containPlan(call: Call, plan: Plan<object>): Promise<void> {
  const { confinement } = call;
  if (!confinement) return;
  const { patterns } = confinement;
  const { repository, creates, related = [], unknownIssueId } = plan;
  const home = repositoryOf(call.tool, call.args);
  const written = [repository, creates].flatMap((name) => (name ? `${name.owner}/${name.repo}` : []));
  if (written.length === 0 && !home) throw repositoryNotAllowed("This write", patterns);
  const touched = [...written, ...related.map((thing) => thing.repository)];
  for (const name of touched)
    if (typeof name === "string") confinement.require(name, "Something that this write touches");
  if (home && unknownIssueId !== undefined) await confinement.requireIssueIn(home, unknownIssueId);
}
