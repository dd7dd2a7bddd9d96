import type { IssueFieldCreateOrUpdateInput, MutationSetIssueFieldValueArgs } from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers, unresolved } from "../../graphql/resolvers.ts";
import { found } from "../../world/refusal.ts";
import type { Issue } from "../issues/issue.ts";
import { addSuggestions } from "../issues/suggestion.ts";
import { fieldsOf, type IssueField } from "./field.ts";
import { assignment, type Assignment, authorizeSetting, fieldValuesOf, setFieldValues } from "./value.ts";

export const mutations: Resolvers = resolvers("Mutation", {
  setIssueFieldValue(_, { input }: MutationSetIssueFieldValueArgs, session) {
    const issue = nodeOf<Issue>(session, input.issueId, "Issue");
    authorizeSetting(session, issue);
    const fieldOf = ({ fieldId }: IssueFieldCreateOrUpdateInput): IssueField =>
      withId(fieldsOf(issue.repository.owner), fieldId);
    const entries = input.issueFields.filter(({ suggest }) => !suggest);
    const assignments = entries.filter((entry) => !entry.delete).map((entry) => toAssignment(fieldOf(entry), entry));
    for (const field of entries.filter((entry) => entry.delete).map(fieldOf)) fieldValuesOf(issue).delete(field);
    setFieldValues(session, issue, assignments);
    addSuggestions(session, issue, "Field", input.issueFields);
    return { issue, issueFieldValues: assignments.map(({ field }) => fieldValuesOf(issue).get(field)) };
  },
});

function toAssignment(field: IssueField, entry: IssueFieldCreateOrUpdateInput): Assignment {
  const nameOf = (id: string): string => withId(field.options, id).name;
  const value = {
    text: entry.textValue,
    number: entry.numberValue,
    date: entry.dateValue,
    single_select: entry.singleSelectOptionId && nameOf(entry.singleSelectOptionId),
    multi_select: entry.multiSelectOptionIds?.map(nameOf),
  }[field.dataType];
  return assignment(field, value ?? []);
}

function withId<Node extends { nodeId: string }>(nodes: Node[], id: string): Node {
  return found(
    nodes.find(({ nodeId }) => nodeId === id),
    unresolved(id),
  );
}
