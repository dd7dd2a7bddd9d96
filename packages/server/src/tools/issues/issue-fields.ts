import { invalidArguments, type RepositoryName } from "@hubward/core";
import type { Reader } from "@hubward/github";
import { type IssueFieldDefinitionFragment, RepositoryIssueFieldsDocument } from "../../generated/graphql.ts";
import { nodesOf } from "../shared/lists.ts";

/** GitHub shows issue fields only to queries that ask for these features. */
export const WITH_ISSUE_FIELDS = { features: ["issue_fields", "repo_issue_fields"] };

export async function issueFieldsOf(
  { owner, repo }: RepositoryName,
  github: Reader,
): Promise<IssueFieldDefinitionFragment[]> {
  const { repository } = await github.graphql(RepositoryIssueFieldsDocument, { owner, repo }, WITH_ISSUE_FIELDS);
  return nodesOf(repository?.issueFields);
}

/** The one of `candidates` that has this name, in any case. */
export function named<Named extends { name: string }>(candidates: Named[], name: string, kind: string): Named {
  const match = candidates.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (match) return match;
  const known = candidates.map((candidate) => candidate.name).join(", ") || "none";
  throw invalidArguments(`There is no ${kind} called ${JSON.stringify(name)} (there are: ${known})`);
}
