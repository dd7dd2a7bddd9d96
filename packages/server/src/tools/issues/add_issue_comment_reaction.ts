import type { Handler } from "../../operation.ts";
import { reactToComment } from "./reactions.ts";

export const addIssueCommentReaction: Handler<"add_issue_comment_reaction"> = reactToComment;
