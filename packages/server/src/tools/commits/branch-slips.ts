import { Failure, type RepositoryName, unquote } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";
import { GitHubError, type Reader } from "@hubward/github";
import { findRef } from "./refs.ts";

/** What git on a laptop puts before a branch's name. */
const PREFIX = /^(?:refs\/)?(?:remotes\/)?(?:heads|origin|upstream)\//i;
const DEFAULT_NAMES = ["main", "master", "head"];

/** Only so many are searched for the name in another case, to keep this to one request. */
const MAX_LISTED = 100;

/** The branch that was likely meant by `name`, which does not exist. */
export async function findBranchMeant(
  github: Reader,
  repository: RepositoryName,
  name: string,
  defaultBranch: string,
): Promise<string | undefined> {
  const bare = unquote(stripInvisible(name)).replace(PREFIX, "");
  const folded = bare.toLowerCase();
  // The same letters in another order, as in mian. One other letter, as in mail, may well be meant.
  if (lettersOf(bare) === lettersOf(defaultBranch)) return defaultBranch;
  if (bare !== name && (await findRef(github, repository, `heads/${bare}`))) return bare;
  const listed = await github.rest("GET /repos/{owner}/{repo}/branches", { ...repository, per_page: MAX_LISTED });
  const inAnotherCase = listed.find((branch) => branch.name.toLowerCase() === folded);
  return inAnotherCase?.name ?? (DEFAULT_NAMES.includes(folded) ? defaultBranch : undefined);
}

function lettersOf(name: string): string {
  return name.toLowerCase().replaceAll(/[a-z]+/g, (word) => word[0] + word.split("").toSorted().join(""));
}

/** For a name that may have matched nothing. A branch that is merely gone is no slip: it may have been merged. */
async function refuseBranchSlip(github: Reader, repository: RepositoryName, name: string): Promise<void> {
  const findMeant = async (): Promise<string | undefined> => {
    if (await findRef(github, repository, `heads/${name}`)) return undefined;
    const { default_branch } = await github.rest("GET /repos/{owner}/{repo}", repository);
    return findBranchMeant(github, repository, name, default_branch);
  };
  // A token that may not read branches still gets its answer.
  const meant = await findMeant().catch((error: unknown) => {
    if (!(error instanceof GitHubError)) throw error;
  });
  if (meant && meant !== name) throw noSuchBranch(name, meant, "Give the branch's own name.");
}

/** The same for several names, of which those of a fork's branches are passed over. */
export async function refuseBranchSlips(
  github: Reader,
  repository: RepositoryName,
  names: (string | undefined)[],
): Promise<void> {
  const own = names.filter((name) => name !== undefined).filter((name) => !name.includes(":"));
  await Promise.all(own.map((name) => refuseBranchSlip(github, repository, name)));
}

/** Whether `name` reads as the path of a ref, and not as a branch's own name. */
export function looksLikeRef(name: string): boolean {
  return PREFIX.test(name) || name.startsWith("refs/");
}

export function noSuchBranch(name: string, meant: string | undefined, hint: string): Failure {
  const guess = meant === undefined ? "" : ` Did you mean ${meant}?`;
  return new Failure("not_found", `There is no branch called ${name}.${guess}`, { hint });
}
