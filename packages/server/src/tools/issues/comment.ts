import type { Comment } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
import { toReactions } from "./issue.ts";

export function toComment(comment: Schemas["issue-comment"]): Draft<Comment> {
  return { ...comment, reactions: toReactions(comment.reactions) };
}
