import type { Issue } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import {
  type FieldValuesOfIssueFragment,
  type IssueFieldDefinitionFragment,
  OrganizationIssueFieldsDocument,
  RepositoryIssueFieldsDocument,
} from "../../generated/graphql.ts";
import { found } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";

/** GitHub shows issue fields only to queries that ask for these features. */
export const WITH_ISSUE_FIELDS = { features: ["issue_fields", "repo_issue_fields"] };

/** The fields of a repository or, without `repo`, of an organization. */
export async function readIssueFields(
  { owner, repo }: { owner: string; repo?: string },
  github: Reader,
): Promise<IssueFieldDefinitionFragment[]> {
  const holder =
    repo === undefined
      ? (await github.graphql(OrganizationIssueFieldsDocument, { owner }, WITH_ISSUE_FIELDS)).organization
      : (await github.graphql(RepositoryIssueFieldsDocument, { owner, repo }, WITH_ISSUE_FIELDS)).repository;
  return nodesOf(found(holder, repo ?? owner).issueFields);
}

export function toFieldValues({ issueFieldValues }: FieldValuesOfIssueFragment): NonNullable<Issue["field_values"]> {
  return nodesOf(issueFieldValues).map((entry) => ({
    field: entry.field?.name ?? "",
    value:
      "options" in entry
        ? entry.options.map(({ name }) => name).join(", ")
        : String("text" in entry ? entry.text : entry.number),
  }));
}

export function numberFor({ name }: IssueFieldDefinitionFragment, text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw invalidArguments(`The field ${name} holds numbers, not ${JSON.stringify(text)}`);
}
