import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { findCommit } from "./refs.ts";

/** The version of what is read at `ref`: its commit. GitHub is always asked, so that it confirms the caller's access. */
export async function readVersionAt(
  github: Reader,
  { owner, repo }: RepositoryName,
  ref = "HEAD",
): Promise<string | undefined> {
  const sha = await findCommit(github, { owner, repo }, ref);
  if (sha === ref.toLowerCase()) await github.rest("GET /repos/{owner}/{repo}", { owner, repo });
  return sha;
}
