import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { findCommit, readSha, unknownRef } from "./refs.ts";

export const NO_MAIN = "There is no branch called main, so this is from the default branch.";

/** The version of what is read at `ref`: its commit. GitHub is always asked, so that it confirms the caller's access. */
export async function readVersionAt(
  github: Reader,
  { owner, repo }: RepositoryName,
  ref = "HEAD",
): Promise<string | undefined> {
  const sha = await findCommit(github, { owner, repo }, ref);
  // A token may see a repository and not its code.
  return sha === ref.toLowerCase() ? readSha(github, { owner, repo }, sha) : sha;
}

/** The same for a read that needs its commit. Models say `main` when they mean the default branch, whatever it is called. */
export async function requireCommit(
  { github, warn }: Pick<Context, "github" | "warn">,
  repository: RepositoryName,
  ref = "HEAD",
): Promise<string> {
  const named = await readVersionAt(github, repository, ref);
  const sha = named ?? (ref === "main" ? await readVersionAt(github, repository) : undefined);
  if (sha === undefined) throw unknownRef(ref);
  if (named === undefined) warn(NO_MAIN);
  return sha;
}
