import type { PullCode } from "@hubward/changes";
import type { Context } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { readChecks, stateOf } from "./checks.ts";
import type { Pull, PullName } from "./pull-request.ts";

const MAX_DIFF_BYTES = 2 ** 20;

/** The diff and the checks of the head that a write is pinned to. The pull request's own diff may be of a later one. */
export async function readPullCode({ owner, repo }: PullName, pull: Pull, context: Context): Promise<PullCode> {
  // The page says what is missing, and a warning would go to the agent.
  const quiet: Context = { ...context, warn: () => {} };
  const range = { owner, repo, basehead: `${pull.base.ref}...${pull.head.sha}` };
  const comparing = context.github.bytes("GET /repos/{owner}/{repo}/compare/{basehead}", range, {
    accept: "application/vnd.github.diff",
  });
  const [diff, checks] = await Promise.all([
    ifAvailable("The diff", comparing, quiet.warn),
    ifAvailable("The checks", readChecks({ owner, repo, ref: pull.head.sha }, quiet), quiet.warn),
  ]);
  return context.redactor.redact({
    diff: diff && diff.length <= MAX_DIFF_BYTES ? diff.toString() : undefined,
    checks: checks && {
      state: stateOf(checks, pull),
      results: checks.results.map(({ name, state, url }) => ({ name, state, url })),
    },
  });
}
