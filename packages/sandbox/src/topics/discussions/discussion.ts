import type { User } from "../../world/accounts.ts";
import { type Entity, register, unregister } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { checkBodyLength, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";

export interface Category extends Entity<"DiscussionCategory"> {
  repository: Repository;
  name: string;
  description: string | null;
  isAnswerable: boolean;
}

interface Post {
  repository: Repository;
  author: User;
  body: string;
  createdAt: Date;
  updatedAt: Date;
}

export interface Discussion extends Entity<"Discussion">, Post {
  repository: Repository;
  number: number;
  title: string;
  category: Category;
  closed: boolean;
  locked: boolean;
  /** Without the replies. */
  comments: Comment[];
  answer: Comment | null;
  answerChosenAt: Date | null;
}

export interface Comment extends Entity<"DiscussionComment">, Post {
  repository: Repository;
  discussion: Discussion;
  replyTo: Comment | null;
  replies: Comment[];
  lastEditedAt: Date | null;
  deletedAt: Date | null;
}

export const categoriesOf = attached<Repository, Category[]>(() => []);
export const discussionsOf = attached<Repository, Discussion[]>(() => []);

export function addComment(
  { world, viewer }: Session,
  discussion: Discussion,
  body: string,
  replyTo?: Comment,
): Comment {
  checkBody(body);
  if (replyTo && replyTo.discussion !== discussion)
    throw unprocessable("Parent comment must belong to the same discussion");
  if (replyTo?.replyTo) throw unprocessable("Parent comment is already in a thread, cannot reply to it");
  discussion.updatedAt = world.clock.now();
  const comment = register<Comment>(world, "DiscussionComment", {
    repository: discussion.repository,
    discussion,
    replyTo: replyTo ?? null,
    replies: [],
    author: viewer,
    body,
    createdAt: discussion.updatedAt,
    updatedAt: discussion.updatedAt,
    lastEditedAt: null,
    deletedAt: null,
  });
  (replyTo?.replies ?? discussion.comments).push(comment);
  return comment;
}

export function editComment({ world }: Session, comment: Comment, body: string): void {
  checkBody(body);
  comment.body = body;
  comment.updatedAt = world.clock.now();
  comment.lastEditedAt = comment.updatedAt;
}

/** A comment that has replies is wiped instead, and stays as their head. */
export function deleteComment(session: Session, comment: Comment): void {
  const { discussion, replyTo } = comment;
  if (discussion.answer === comment) setAnswer(session, discussion, null);
  comment.body = "";
  comment.deletedAt = session.world.clock.now();
  if (comment.replies.length > 0) return;
  remove(replyTo?.replies ?? discussion.comments, comment);
  unregister(session.world, comment);
}

export function setAnswer({ world }: Session, discussion: Discussion, answer: Comment | null): void {
  if (!discussion.category.isAnswerable) throw unprocessable("The discussion's category does not take answers");
  discussion.answer = answer;
  discussion.answerChosenAt = answer && world.clock.now();
}

function checkBody(body: string): void {
  if (body.trim() === "") throw unprocessable("Body can't be blank");
  checkBodyLength("DiscussionComment", body);
}
