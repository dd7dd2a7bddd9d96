import { allowsRepository, Failure, operationOf, repositoryNotAllowed, repositoryOf } from "@hubward/core";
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
  const [name, pull_number] = [repositoryOf(tool, call.args), pullRequestBehind(call)];
  if (!name || pull_number === undefined) return;
  const { user } = await call.github
    .reader(accessOf(call))
    .rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", { ...name, pull_number });
  if (!(await call.lookups.isTrusted(user?.login ?? "ghost", home))) throw lockedDown();
}

/** The pull request whose author wrote the whole answer: one whose diff is asked for, or whose ref is read. */
function pullRequestBehind({ tool, args }: Call): number | undefined {
  if (operationOf(tool, args).byPullRequestAuthor && typeof args.pullNumber === "number") return args.pullNumber;
  const refs = tool.effect === "read" ? Object.values(args).filter((value) => typeof value === "string") : [];
  const number = refs.map((ref) => /^(?:refs\/)?pull\/(\d+)\/(?:head|merge)\b/.exec(ref)?.[1]).find(Boolean);
  return number === undefined ? undefined : Number(number);
}

/** The guard would stop such a write too, but only after a person had been asked about it. */
export function containPlan(call: Call, { repository, creates, related = [] }: Plan<object>): void {
  const { repos } = call.settings;
  if (!repos) return;
  const written = [repository, creates].flatMap((name) => (name ? `${name.owner}/${name.repo}` : []));
  if (written.length === 0 && homeOf(call) === undefined) throw repositoryNotAllowed("This write", repos);
  const touched = [...written, ...related.map((thing) => thing.repository)];
  if (touched.some((name) => typeof name === "string" && !allowsRepository(repos, name))) {
    throw repositoryNotAllowed("Something that this write touches", repos);
  }
}
