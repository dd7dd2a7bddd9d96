import type { CreateIssueInput, IssueSummary, IssueWriteInput } from "@hubward/core";
import { resource } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Context, Draft, Write } from "../../operation.ts";
import { warnOfNewLabels } from "../labels/label.ts";
import { isSameText, pinOf, warnOfDropped } from "../shared/changes.ts";
import { findCreated, watermark } from "../shared/created.ts";
import { inverse } from "../shared/inverse.ts";
import { readIssueFields } from "./issue-fields.ts";
import { toIssue } from "./issue.ts";
import { milestoneTitle } from "./update/attributes.ts";
import { entriesByName, shownEntries } from "./update/field-values.ts";

type NewIssue = CreateIssueInput & Pick<IssueWriteInput, "milestone" | "type" | "issue_fields">;

const ISSUES = "/repos/{owner}/{repo}/issues";

export const createIssue: Write<NewIssue, IssueSummary> = async (input, context) => {
  const { owner, repo, title, body, labels, assignees, milestone, type, issue_fields } = input;
  const { github, warn } = context;
  const [milestoneName, entries = [], newest, created] = await Promise.all([
    milestone && milestoneTitle(input, milestone, github),
    issue_fields && readIssueFields(input, github).then((fields) => entriesByName(issue_fields, fields)),
    // Several, since GitHub does not say in what order it lists those of one second.
    github.all(`GET ${ISSUES}`, { owner, repo, state: "all" }, { limit: 5 }),
    findOpened(input, context),
    warnOfNewLabels(input, labels, context),
  ]);
  const values = entries.flatMap(({ field, value }) =>
    value === null ? [] : { field_id: Number(field.fullDatabaseId), value },
  );
  const request = { title, body, labels, assignees, milestone, type, issue_field_values: issue_fields && values };
  const expected = { labels, assignees, milestone: milestoneName, type };
  const report = (opened: Schemas["issue"]): Draft<IssueSummary> => {
    const issue = toIssue(opened);
    warnOfDropped(expected, { ...issue, type: issue.issue_type }, warn);
    if ((issue.field_values?.length ?? 0) < values.length)
      warn("GitHub did not apply all `issue_fields`. That needs push access.");
    return issue;
  };
  return {
    summary: "Open an issue",
    change: { after: { title, body, ...expected, ...shownEntries(entries) } },
    baseline: watermark(newest),
    unchanged: created && report(created),
    undoWith: ({ number: issue_number }) => [
      inverse(
        "issue_write",
        { method: "update", owner, repo, issue_number, state: "closed", state_reason: "not_planned" },
        { [resource.issue(issue_number)]: { state: pinOf("open") } },
      ),
    ],
    commit: (writer) => writer.rest(`POST ${ISSUES}`, { owner, repo, ...request }).then(report),
  };
};

function findOpened({ owner, repo, title, body }: NewIssue, context: Context): Promise<Schemas["issue"] | undefined> {
  return findCreated(context, {
    list: ({ since, viewer: creator }, options) =>
      context.github.all(`GET ${ISSUES}`, { owner, repo, state: "all", creator, since }, options),
    matches: (issue) => !issue.pull_request && isSameText(issue.title, title) && isSameText(issue.body, body),
    // Triage often rewords the title or the body of a new issue.
    couldHaveMatched: (issue) =>
      !issue.pull_request && (isSameText(issue.title, title) || (Boolean(body) && isSameText(issue.body, body))),
  });
}
