import type { CreateIssueInput, IssueSummary, IssueWriteInput } from "@hubward/core";
import type { Write } from "../../operation.ts";
import { warnOfNewLabels } from "../labels/label.ts";
import { warnOfDropped } from "../shared/changes.ts";
import { issueFieldsOf } from "./issue-fields.ts";
import { toIssue } from "./issue.ts";
import { milestoneTitle } from "./update/attributes.ts";
import { entriesByName, shownEntries } from "./update/field-values.ts";

type NewIssue = CreateIssueInput & Pick<IssueWriteInput, "milestone" | "type" | "issue_fields">;

export const createIssue: Write<NewIssue, IssueSummary> = async (input, context) => {
  const { owner, repo, title, body, labels, assignees, milestone, type, issue_fields } = input;
  const { github, warn } = context;
  const [milestoneName, entries = []] = await Promise.all([
    milestone && milestoneTitle(input, milestone, github),
    issue_fields && issueFieldsOf(input, github).then((fields) => entriesByName(issue_fields, fields)),
    warnOfNewLabels(input, labels, context),
  ]);
  const values = entries.flatMap(({ field, value }) =>
    value === null ? [] : { field_id: Number(field.fullDatabaseId), value },
  );
  const request = { title, body, labels, assignees, milestone, type, issue_field_values: issue_fields && values };
  const expected = { labels, assignees, milestone: milestoneName, type };
  return {
    summary: "Open an issue",
    change: { after: { title, body, ...expected, ...shownEntries(entries) } },
    async commit(writer) {
      const issue = toIssue(await writer.rest("POST /repos/{owner}/{repo}/issues", { owner, repo, ...request }));
      warnOfDropped(expected, { ...issue, type: issue.issue_type }, warn);
      if ((issue.field_values?.length ?? 0) < values.length)
        warn("GitHub did not apply all `issue_fields`. That needs push access.");
      return issue;
    },
  };
};
