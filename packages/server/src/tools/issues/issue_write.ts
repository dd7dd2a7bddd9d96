import type { Handler } from "../../operation.ts";
import { createIssue } from "./create_issue.ts";
import { amending } from "./update/amendment.ts";
import { checkLabels, setBody, setMilestone, setNames, setTitle, setType } from "./update/attributes.ts";
import { entriesByName, setFieldValues } from "./update/field-values.ts";
import { adjustAssignees, adjustLabels } from "./update/members.ts";
import { setState } from "./update/state.ts";

const ONLY_FOR_UPDATES = ["issue_number", "edits", "remove_labels", "remove_assignees", "duplicate_of"] as const;

export const issueWrite: Handler<"issue_write"> = {
  create(input, context) {
    for (const name of ONLY_FOR_UPDATES)
      if (name in input) context.warn(`Ignored: \`${name}\`, which only an update takes.`);
    if (input.state === "closed") context.warn("Ignored: `state`. A new issue is always open.");
    const { labels = input.add_labels, assignees = input.add_assignees } = input;
    return createIssue({ ...input, labels, assignees }, context);
  },

  update: amending(({ clear = [], issue_fields, ...input }) => [
    setTitle(input.title),
    setBody(input, clear.includes("body")),
    checkLabels(input.labels ?? input.add_labels),
    setNames("labels", input.labels),
    adjustLabels(input.add_labels, input.remove_labels),
    setNames("assignees", input.assignees),
    adjustAssignees(input.add_assignees, input.remove_assignees),
    setType(clear.includes("type") ? null : input.type),
    setMilestone(clear.includes("milestone") ? null : input.milestone),
    ...(issue_fields ? [setFieldValues((fields) => entriesByName(issue_fields, fields))] : []),
    setState(input),
  ]),
};
