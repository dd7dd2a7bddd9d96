import { resource } from "@hubward/core/internal";
import type { Params, Reader } from "@hubward/github";
import type { IssueArtifactJson } from "@hubward/github/internal";
import type { IssueName } from "../issues/issue.ts";
import { explainNotFound } from "./rollout.ts";

const ROUTE = "GET /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}";

export type ArtifactAddress = Params<typeof ROUTE>;

export function addressOf({ owner, repo, issue_number, artifact_number }: ArtifactAddress): ArtifactAddress {
  return { owner, repo, issue_number, artifact_number };
}

export async function readIssueArtifact(github: Reader, address: ArtifactAddress): Promise<IssueArtifactJson> {
  return (await github.rest(ROUTE, address).catch(explainNotFound)).artifact;
}

/** The route may send no `Link`, so only a short page is surely the last. */
export async function readIssueArtifacts(github: Reader, issue: IssueName, page = 1): Promise<IssueArtifactJson[]> {
  const size = 100;
  const { data } = await github
    .page("GET /repos/{owner}/{repo}/issues/{issue_number}/artifacts", issue, {
      size,
      position: { page: String(page) },
    })
    .catch(explainNotFound);
  return data.length < size ? data : [...data, ...(await readIssueArtifacts(github, issue, page + 1))];
}

export function artifactResource({ issue_number, artifact_number }: ArtifactAddress): string {
  return resource.inRepository("artifacts", `${issue_number}/${artifact_number}`);
}
