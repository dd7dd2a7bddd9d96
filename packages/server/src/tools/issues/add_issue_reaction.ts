import type { Handler } from "../../operation.ts";
import { reactToIssue } from "./reactions.ts";

export const addIssueReaction: Handler<"add_issue_reaction"> = reactToIssue;
