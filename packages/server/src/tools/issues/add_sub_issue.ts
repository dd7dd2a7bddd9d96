import type { Handler } from "../../operation.ts";
import { attachSubIssue } from "./sub-issues.ts";

export const addSubIssue: Handler<"add_sub_issue"> = attachSubIssue;
