import type { JsonObject } from "@hubward/core/internal";
import { z } from "zod";
import { type Case, cases, type Example, type Move, toCase } from "../harness/examples.ts";
import { APP, type Hub } from "../harness/hub.ts";
import { afterRequest, byMutation, byRequest } from "../harness/moves.ts";
import { pull, threadOf } from "../harness/pulls.ts";

const REPO = "/repos/acme/app";
const ROADMAP = { owner: "acme", project_number: 1 };
/** What normalising, cleaning or trimming would alter. */
const AWKWARD = '  ["x"]\r\n\u200B<!-- note -->\t{{name}} \r\n\r\n';

const update = (issue_number: number, args: JsonObject): JsonObject => ({
  ...APP,
  method: "update",
  issue_number,
  ...args,
});
const idOf = (reply: unknown): number => z.object({ id: z.number() }).parse(reply).id;
const issueId = async (hub: Hub, number: number): Promise<number> =>
  idOf(await hub.github(`GET ${REPO}/issues/${number}`));
const givenOf = (name: string): Example["given"] => cases.find((example) => example.name === name)?.given;

function variant(name: string, args: JsonObject, given?: Example["given"]): Case {
  return { ...toCase({ tool: name.replace(/[ ,].*/, ""), args, given, shows: {} }), name };
}

/** Calls that take another way back than their operation's example. */
export const VARIANTS = [
  variant(
    "issue_write, everything at once",
    update(2, {
      title: " Money ",
      body: "Short.",
      labels: ["BUG", "brand new"],
      assignees: ["contributor"],
      type: "Task",
      clear: ["milestone"],
      issue_fields: [
        { field_name: "Priority", value: "Low" },
        { field_name: "Estimate", value: 13 },
      ],
      state: "closed",
    }),
    afterRequest(`PATCH ${REPO}/issues/2`, { body: AWKWARD }),
  ),
  variant(
    "issue_write, a first body",
    update(6, { body: "Now." }),
    afterRequest(`PATCH ${REPO}/issues/6`, { body: null }),
  ),
  variant(
    "issue_write, clearing",
    update(2, { clear: ["body", "type"], labels: [], issue_fields: [{ field_name: "Priority", delete: true }] }),
  ),
  variant("issue_write, reopening a duplicate", update(12, { state: "open" }), async (hub) => {
    const duplicate_issue_id = await issueId(hub, 7);
    await hub.github(`PATCH ${REPO}/issues/12`, { state: "closed", state_reason: "duplicate", duplicate_issue_id });
  }),
  variant("sub_issue_write, from the front", { ...APP, method: "remove", issue_number: 2 }, async (hub) => ({
    sub_issue_id: await issueId(hub, 3),
  })),
  variant(
    "sub_issue_write, to another parent",
    { ...APP, method: "add", issue_number: 1, replace_parent: true },
    async (hub) => ({
      sub_issue_id: await issueId(hub, 4),
    }),
  ),
  variant(
    "add_issue_comment, beside a reaction of old",
    { ...APP, issue_number: 6, body: "Yes.", reaction: "heart" },
    afterRequest(`POST ${REPO}/issues/6/reactions`, { content: "heart" }),
  ),
  variant("remove_reaction, from a review comment", { ...APP, kind: "review", content: "eyes" }, async (hub) => {
    const [comment_id] = (await threadOf(hub, 1)).commentIds;
    await hub.github(`POST ${REPO}/pulls/comments/${comment_id}/reactions`, { content: "eyes" });
    return { comment_id };
  }),
  variant("label_write, deleting one in use", { ...APP, method: "delete", name: "bug" }),
  variant("label_write, recolouring", {
    ...APP,
    method: "update",
    name: "bug",
    color: "#ABCDEF",
    clear: ["description"],
  }),
  variant("milestone_write, rewording", {
    ...APP,
    method: "update",
    milestone_number: 2,
    title: "Next",
    description: "Soon.",
  }),
  variant(
    "update_pull_request, everything at once",
    { ...pull(16), clear: ["body"], base: "feature/free-shipping", draft: true, state: "closed" },
    afterRequest(`PATCH ${REPO}/pulls/16`, { body: AWKWARD }),
  ),
  variant("enable_auto_merge, another method", { ...pull(17), merge_method: "rebase" }, givenOf("disable_auto_merge")),
  variant(
    "pull_request_review_write, deleting a bare review",
    { ...pull(17), method: "delete_pending" },
    afterRequest(`POST ${REPO}/pulls/17/reviews`, { body: "Hm." }),
  ),
  variant("update_gist, a new file", { gist_id: "bb22", filename: "new.md", content: "New\n", description: "More" }),
  variant("update_release, its notes", { ...APP, tag: "v1.1.0", body: "Less.", clear: ["name"] }),
  variant("publish_release, as the latest", { ...APP, tag: "v1.0.0", make_latest: true }),
  variant("publish_release, as a prerelease", { ...APP, tag: "v1.0.0", prerelease: true }),
  variant(
    "pull_request_artifact_write, replacing",
    { ...APP, pull_number: 17, method: "upsert", name: "a.md", body: "Two" },
    afterRequest("PUT /repositories/679000001/pulls/17/artifacts/a.md", { body: "One" }),
  ),
  variant(
    "projects_write, clearing a value",
    { ...ROADMAP, method: "update_project_item", updated_field: { name: "Points" }, clear: ["value"] },
    givenOf("projects_write delete_project_item"),
  ),
  variant(
    "projects_write, a view's columns",
    {
      ...ROADMAP,
      method: "update_project_view",
      name: "All",
      filter: "is:open",
      visible_field_names: ["Points", "Title"],
    },
    givenOf("projects_write update_project_view"),
  ),
];

const editComment = byRequest(`PATCH ${REPO}/issues/comments/{id}`, { body: "Reworded." });
const editPost = byMutation("updateDiscussionComment", 'commentId: "{id}", body: "Reworded."');

/** Changes to what a write has made or left, where its example's `move` is none. `{name}` may be of the result. */
export const MEDDLING: Record<string, Move> = {
  "issue_write create": byRequest(`PATCH ${REPO}/issues/{number}`, { state: "closed", state_reason: "completed" }),
  add_comment: editComment,
  add_issue_comment: editComment,
  add_reply_to_pull_request_comment: byRequest(`PATCH ${REPO}/pulls/comments/{id}`, { body: "Reworded." }),
  "discussion_comment_write add": editPost,
  "discussion_comment_write reply": editPost,
  "label_write create": byRequest(`POST ${REPO}/issues/6/labels`, { labels: ["area/cart"] }),
  "label_write update": byRequest(`PATCH ${REPO}/labels/defect`, { new_name: "fault" }),
  "label_write delete": byRequest(`POST ${REPO}/labels`, { name: "wontfix", color: "123456" }),
  "milestone_write create": byRequest(`PATCH ${REPO}/issues/6`, { milestone: 3 }),
  create_gist: byRequest("PATCH /gists/{id}", { files: { "notes.md": { content: "Round first.\n" } } }),
  create_release: byRequest(`PATCH ${REPO}/releases/{id}`, { body: "By hand." }),
  "issue_artifact_write create": byRequest(`PATCH ${REPO}/issues/2/artifacts/3`, { body: "Keep this." }),
  "pull_request_artifact_write upsert": byRequest("PUT /repositories/679000001/pulls/17/artifacts/risks.md", {
    body: "Keep this.",
  }),
  "projects_write create_project_view": byMutation("updateProjectV2View", 'viewId: "{id}", name: "Defects"'),
  "projects_write add_project_item": async (hub, { item_id }) =>
    hub.write("projects_write", {
      ...ROADMAP,
      method: "update_project_item",
      item_id,
      updated_field: { name: "Points", value: 5 },
    }),
};
