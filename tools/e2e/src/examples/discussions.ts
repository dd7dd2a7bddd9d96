import { expect } from "vitest";
import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byMutation, ONLY_ADDS } from "../harness/moves.ts";

const QUESTION = { ...APP, discussionNumber: 1002 };
const QUERY = `{ repository(owner: "acme", name: "app") { discussion(number: 1002) { comments(first: 2) { nodes { id } } } } }`;

/** The question's first comment is its answer, and the outsider wrote the second. */
function comment(index: number): Example["given"] {
  return async (hub) => {
    const ids = JSON.stringify(await hub.github("POST /graphql", { query: QUERY })).match(/DC_[\w-]+/g);
    return { commentNodeID: ids?.[index] };
  };
}

const editComment = byMutation(
  "updateDiscussionComment",
  'commentId: "{commentNodeID}", body: "On second thought, no."',
);

const tool = "discussion_comment_write";

export const examples: Example[] = [
  {
    tool: "list_discussions",
    args: { ...APP, category: "Q&A" },
    shows: { total: 1, items: [{ number: 1002, user: { login: "outsider" } }] },
  },
  { tool: "get_discussion", args: QUESTION, shows: { title: "Why are prices whole numbers?", isAnswered: true } },
  {
    tool: "get_discussion_comments",
    args: { ...QUESTION, includeReplies: true },
    shows: {
      items: [{ isAnswer: true, replies: [{ user: { login: "outsider" } }, {}] }, { user: { login: "outsider" } }],
    },
  },
  {
    tool: "list_discussion_categories",
    args: APP,
    shows: { items: [{ name: "Announcements" }, { name: "Ideas" }, { name: "Q&A" }] },
  },
  {
    tool,
    args: { method: "add", ...QUESTION, body: "The guide now says so." },
    shows: { url: expect.stringContaining("/discussions/1002#") },
    move: ONLY_ADDS,
  },
  {
    tool,
    args: { method: "reply", ...QUESTION, body: "Good tip." },
    given: comment(1),
    shows: { url: expect.stringContaining("/discussions/1002#") },
    move: ONLY_ADDS,
    settleWith: { includeReplies: true },
  },
  {
    tool,
    args: { method: "update", body: "Multiply by 100, and round." },
    given: comment(1),
    shows: { url: expect.stringContaining("/discussions/1002#") },
    move: editComment,
    settleWith: QUESTION,
  },
  {
    tool,
    args: { method: "delete" },
    given: comment(1),
    shows: { id: expect.stringMatching(/^DC_/) },
    move: editComment,
    settleWith: QUESTION,
  },
  {
    tool,
    args: { method: "mark_answer" },
    given: comment(1),
    shows: { discussionURL: expect.stringMatching(/1002$/) },
    move: editComment,
    settleWith: QUESTION,
  },
  {
    tool,
    args: { method: "unmark_answer" },
    given: comment(0),
    shows: { discussionURL: expect.stringMatching(/1002$/) },
    move: editComment,
    settleWith: QUESTION,
  },
];
