import type { PullRequestArtifact } from "@hubward/core";
import type { Reader } from "@hubward/github";
import type { PullArtifactJson } from "@hubward/github/internal";
import type { Draft } from "../../operation.ts";
import { keyOf } from "./artifact-name.ts";

export interface PullName {
  owner: string;
  repo: string;
  pull_number: number;
}

export interface PullAddress {
  repository_id: number;
  pull_number: number;
}

/** These routes name a repository by its id. */
export async function locatePull(github: Reader, { owner, repo, pull_number }: PullName): Promise<PullAddress> {
  const { id } = await github.rest("GET /repos/{owner}/{repo}", { owner, repo });
  return { repository_id: id, pull_number };
}

export function toPullArtifact(artifact: PullArtifactJson): Draft<PullRequestArtifact> {
  return { ...artifact, id: String(artifact.id), name_key: keyOf(artifact.name) };
}
