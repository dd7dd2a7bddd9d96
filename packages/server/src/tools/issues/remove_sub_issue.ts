import type { Handler } from "../../operation.ts";
import { detachSubIssue } from "./sub-issues.ts";

export const removeSubIssue: Handler<"remove_sub_issue"> = detachSubIssue;
