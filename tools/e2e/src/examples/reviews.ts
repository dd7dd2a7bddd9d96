import { z } from "zod";
import type { Example, Move } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byPush, byRequest, ONLY_ADDS, TWO_STATES } from "../harness/moves.ts";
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

const pushToFork = byRequest(
  "PUT /repos/outsider/app/contents/LATE.md",
  { branch: "fix-typo", message: "More", content: "" },
  "outsider",
);

const replyIn =
  (index: number): Move =>
  async (hub) => {
    const [first] = (await threadOf(hub, index)).commentIds;
    await hub.github(`POST /repos/acme/app/pulls/17/comments/${first}/replies`, { body: "Not yet." }, "contributor");
  };

const restartReview: Move = async (hub) => {
  const reviews = z.array(z.object({ id: z.number() })).parse(await hub.github("GET /repos/acme/app/pulls/17/reviews"));
  await hub.github(`DELETE /repos/acme/app/pulls/17/reviews/${reviews.at(-1)?.id}`);
  await startReview(hub);
};

export const examples: Example[] = [
  {
    tool: WRITE,
    args: { ...pull(19), method: "create", event: "APPROVE" },
    shows: { state: "APPROVED" },
    move: pushToFork,
  },
  {
    tool: WRITE,
    args: { ...pull(17), method: "submit_pending", event: "COMMENT" },
    given: startReview,
    shows: { state: "COMMENTED" },
    move: byPush("sales-tax"),
  },
  {
    tool: WRITE,
    args: { ...pull(17), method: "delete_pending" },
    given: startReview,
    shows: { deleted: true },
    move: restartReview,
  },
  {
    tool: WRITE,
    args: { ...pull(17), method: "resolve_thread" },
    given: thread("threadId", 1),
    shows: { is_resolved: true },
    move: replyIn(1),
  },
  {
    tool: WRITE,
    args: { ...pull(17), method: "unresolve_thread" },
    given: thread("threadId", 0),
    shows: { is_resolved: false },
    move: replyIn(0),
  },
  {
    tool: "add_comment_to_pending_review",
    args: COMMENT,
    given: startReview,
    shows: { start_line: 5, line: 6 },
    move: byPush("sales-tax"),
  },
  {
    tool: "add_reply_to_pull_request_comment",
    args: { ...pull(17), body: "Half up?", reaction: "eyes" },
    given: comment("commentId"),
    shows: { user: { login: "maintainer" }, reaction: { content: "eyes" } },
    move: ONLY_ADDS,
  },
  { tool: "create_pull_request_review", args: pull(19), shows: { state: "PENDING" }, move: pushToFork },
  {
    tool: "submit_pending_pull_request_review",
    args: { ...pull(17), event: "APPROVE" },
    given: startReview,
    shows: { state: "APPROVED" },
    move: byPush("sales-tax"),
  },
  {
    tool: "delete_pending_pull_request_review",
    args: pull(17),
    given: startReview,
    shows: { deleted: true },
    move: restartReview,
  },
  {
    tool: "add_pull_request_review_comment",
    args: COMMENT,
    given: startReview,
    shows: { path: "src/tax.js", line: 6 },
    move: byPush("sales-tax"),
  },
  {
    tool: "add_pull_request_review_comment_reaction",
    args: { ...APP, content: "+1" },
    given: comment("comment_id"),
    shows: { content: "+1" },
    move: ONLY_ADDS,
    settleWith: pull(17),
  },
  {
    tool: "resolve_review_thread",
    args: {},
    given: thread("threadID", 1),
    shows: { is_resolved: true },
    move: replyIn(1),
    settleWith: pull(17),
  },
  {
    tool: "unresolve_review_thread",
    args: {},
    given: thread("threadID", 0),
    shows: { is_resolved: false },
    move: replyIn(0),
    settleWith: pull(17),
  },
  {
    tool: "submit_review",
    args: {
      ...pull(17),
      event: "REQUEST_CHANGES",
      body: "One more thing.",
      comments: [
        { path: "src/tax.js", line: 4, body: "Name the unit.\n```suggestion\n// In cents.\n```" },
        { path: "src/tax.js", body: "This needs a test." },
      ],
    },
    shows: { state: "CHANGES_REQUESTED" },
    move: byPush("sales-tax"),
  },
  {
    tool: "delete_comment",
    args: { ...APP, kind: "review" },
    given: comment("comment_id"),
    shows: { deleted: true },
    move: byRequest("PATCH /repos/acme/app/pulls/comments/{comment_id}", { body: "Round half up." }),
    settledBy: "pull_request_read get_review_comments",
    settleWith: pull(17),
  },
  {
    tool: "withdraw_review",
    args: pull(19),
    async given(hub) {
      const review = await hub.github("POST /repos/acme/app/pulls/19/reviews", { event: "APPROVE" });
      return { review_id: z.object({ id: z.number() }).parse(review).id };
    },
    shows: { state: "DISMISSED" },
    move: TWO_STATES,
  },
];
