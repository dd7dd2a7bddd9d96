import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { pull, startReview, threadOf } from "../harness/pulls.ts";

const WRITE = "pull_request_review_write";
const COMMENT = {
  ...pull(17),
  path: "src/tax.js",
  line: 6,
  startLine: 5,
  subjectType: "LINE",
  body: "One line would do.",
};

const thread =
  (name: string, index: number): Example["given"] =>
  async (hub) => ({ [name]: (await threadOf(hub, index)).id });
const comment =
  (name: string): Example["given"] =>
  async (hub) => ({ [name]: (await threadOf(hub, 2)).commentIds[0] });

export const examples: Example[] = [
  { tool: WRITE, args: { ...pull(19), method: "create", event: "APPROVE" }, shows: { state: "APPROVED" } },
  {
    tool: WRITE,
    args: { ...pull(17), method: "submit_pending", event: "COMMENT" },
    given: startReview,
    shows: { state: "COMMENTED" },
  },
  { tool: WRITE, args: { ...pull(17), method: "delete_pending" }, given: startReview, shows: { deleted: true } },
  {
    tool: WRITE,
    args: { ...pull(17), method: "resolve_thread" },
    given: thread("threadId", 1),
    shows: { is_resolved: true },
  },
  {
    tool: WRITE,
    args: { ...pull(17), method: "unresolve_thread" },
    given: thread("threadId", 0),
    shows: { is_resolved: false },
  },
  { tool: "add_comment_to_pending_review", args: COMMENT, given: startReview, shows: { start_line: 5, line: 6 } },
  {
    tool: "add_reply_to_pull_request_comment",
    args: { ...pull(17), body: "Half up?", reaction: "eyes" },
    given: comment("commentId"),
    shows: { user: { login: "maintainer" }, reaction: { content: "eyes" } },
  },
  { tool: "create_pull_request_review", args: pull(19), shows: { state: "PENDING" } },
  {
    tool: "submit_pending_pull_request_review",
    args: { ...pull(17), event: "APPROVE" },
    given: startReview,
    shows: { state: "APPROVED" },
  },
  { tool: "delete_pending_pull_request_review", args: pull(17), given: startReview, shows: { deleted: true } },
  {
    tool: "add_pull_request_review_comment",
    args: COMMENT,
    given: startReview,
    shows: { path: "src/tax.js", line: 6 },
  },
  {
    tool: "add_pull_request_review_comment_reaction",
    args: { ...APP, content: "+1" },
    given: comment("comment_id"),
    shows: { content: "+1" },
  },
  { tool: "resolve_review_thread", args: {}, given: thread("threadID", 1), shows: { is_resolved: true } },
  { tool: "unresolve_review_thread", args: {}, given: thread("threadID", 0), shows: { is_resolved: false } },
  {
    tool: "submit_review",
    args: {
      ...pull(17),
      event: "REQUEST_CHANGES",
      body: "One more thing.",
      comments: [{ path: "src/tax.js", line: 4, body: "Name the unit." }],
    },
    shows: { state: "CHANGES_REQUESTED" },
  },
  { tool: "delete_comment", args: { ...APP, kind: "review" }, given: comment("comment_id"), shows: { deleted: true } },
];
