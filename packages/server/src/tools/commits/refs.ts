import { Failure, type RepositoryName, resource } from "@hubward/core/internal";
import { GitHubError, type Reader, type Schemas } from "@hubward/github";
import type { Pins } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";

const FULL_SHA = /^[0-9a-f]{40}$/i;

export function branchName(name: string): string {
  return name.replace(/^refs\/heads\//, "");
}

export function tagName(name: string): string {
  return name.replace(/^refs\/tags\//, "");
}

/** For `catch`: GitHub answers 409 to reading commits or refs where there are none yet. */
export function ifEmpty(error: unknown): undefined {
  if (error instanceof GitHubError && error.status === 409) return undefined;
  throw error;
}

/** What exactly this ref, such as `heads/main`, points at. */
export async function findRef(
  github: Reader,
  repository: RepositoryName,
  ref: string,
): Promise<Schemas["git-ref"]["object"] | undefined> {
  const reading = github.rest("GET /repos/{owner}/{repo}/git/ref/{ref}", { ...repository, ref });
  return (await ifExists(reading.catch(ifEmpty)))?.object;
}

/** The branch that `ref` would name, as `heads/NAME`, unless its form says that it is something else. */
export function asBranch(ref: string): string | undefined {
  if (FULL_SHA.test(ref) || /^(?:HEAD$|(?:refs\/)?(?:tags|pull)\/)/.test(ref)) return undefined;
  return `heads/${ref.replace(/^(?:refs\/)?heads\//, "")}`;
}

interface Resolved {
  sha: string;
  /** Set if the ref is a branch. */
  branch?: string;
}

/** The commit that a branch, tag, ref or SHA names. Git would let a tag hide a branch of its name; here it cannot. */
async function resolveRef(github: Reader, repository: RepositoryName, ref: string): Promise<Resolved | undefined> {
  if (FULL_SHA.test(ref)) return { sha: ref.toLowerCase() };
  const name = asBranch(ref);
  const branch = name && (await findRef(github, repository, name));
  if (branch) return { sha: branch.sha, branch: name.slice("heads/".length) };
  const sha = await readSha(github, repository, ref);
  return sha === undefined ? undefined : { sha };
}

/** Asks GitHub, even about a SHA. */
export async function readSha(github: Reader, repository: RepositoryName, ref: string): Promise<string | undefined> {
  const accept = "application/vnd.github.sha";
  const reading = github.bytes("GET /repos/{owner}/{repo}/commits/{ref}", { ...repository, ref }, { accept });
  const sha = await ifExists(reading.catch(asUnknownRef(ref)).catch(ifEmpty));
  return sha?.toString().trim();
}

export async function findCommit(github: Reader, repository: RepositoryName, ref: string): Promise<string | undefined> {
  return (await resolveRef(github, repository, ref))?.sha;
}

export async function commitAt(github: Reader, repository: RepositoryName, ref: string): Promise<string> {
  const sha = await findCommit(github, repository, ref);
  if (sha === undefined) throw unknownRef(ref);
  return sha;
}

/** The commit at `ref`, for a write that rests on it staying there. */
export async function pinRef(
  github: Reader,
  repository: RepositoryName,
  ref: string,
): Promise<{ sha: string; pins: Pins }> {
  const resolved = await resolveRef(github, repository, ref);
  if (!resolved) throw unknownRef(ref);
  const { sha, branch } = resolved;
  return { sha, pins: branch === undefined ? tagPins(ref, sha) : branchPins(branch, sha) };
}

export function branchPins(name: string, head_sha: string): Pins {
  return { [resource.branch(name)]: { head_sha } };
}

export function tagPins(name: string, commit_sha: string): Pins {
  return { [resource.inRepository("tags", name.replace(/^(?:refs\/)?tags\//, ""))]: { commit_sha } };
}

/** For `catch`: GitHub answers 422 for a commit that it cannot find. */
export function asUnknownRef(ref: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof GitHubError && error.status === 422 ? unknownRef(ref) : error;
  };
}

function guessAt(ref: string): string {
  const [, branch] = /^(?:refs\/)?(?:remotes\/)?(?:origin|upstream)\/(.+)/.exec(ref) ?? [];
  if (branch) return ` GitHub has no remotes. Did you mean ${branch}?`;
  const [, pull] = /^(?:#|pr[ /-]?|pull\/)?(\d{1,6})$/i.exec(ref) ?? [];
  return pull ? ` For a pull request, give refs/pull/${pull}/head.` : "";
}

export function unknownRef(ref: string): Failure {
  return new Failure("not_found", `No branch, tag or commit called ${ref} was found.${guessAt(ref)}`, {
    hint: "`list_branches` and `list_tags` show the names. Check the repository too, and that the token can see it.",
  });
}

export function branchUrl(repositoryUrl: string, branch: string): string {
  return `${repositoryUrl}/tree/${branch.split("/").map(encodeURIComponent).join("/")}`;
}
