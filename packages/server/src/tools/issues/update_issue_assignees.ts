import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setChoices } from "./update/attributes.ts";

export const updateIssueAssignees: Handler<"update_issue_assignees"> = amending(({ assignees }) => {
  const choices = assignees.map((user) => (typeof user === "string" ? { name: user } : { ...user, name: user.login }));
  return [setChoices("assignees", choices)];
});
