import type { Handler } from "../../operation.ts";
import { attachSubIssue, detachSubIssue, moveSubIssue } from "./sub-issues.ts";

export const subIssueWrite: Handler<"sub_issue_write"> = {
  add: attachSubIssue,
  remove: detachSubIssue,
  reprioritize: moveSubIssue,
};
