import type { Params, Reader } from "@hubward/github";
import type { IssueArtifactJson } from "@hubward/github/internal";
import { explainNotFound } from "./rollout.ts";

const ROUTE = "GET /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}";

export type ArtifactAddress = Params<typeof ROUTE>;

export function addressOf({ owner, repo, issue_number, artifact_number }: ArtifactAddress): ArtifactAddress {
  return { owner, repo, issue_number, artifact_number };
}

export async function readIssueArtifact(github: Reader, address: ArtifactAddress): Promise<IssueArtifactJson> {
  return (await github.rest(ROUTE, address).catch(explainNotFound)).artifact;
}
