import type { Handler } from "../../operation.ts";
import { moveSubIssue } from "./sub-issues.ts";

export const reprioritizeSubIssue: Handler<"reprioritize_sub_issue"> = moveSubIssue;
