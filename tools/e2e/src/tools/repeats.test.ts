import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { pull, startReview, threadOf } from "../harness/pulls.ts";
import { scenario } from "../sign-in/apps.ts";

const OPTIONS = { confirm: "none", patience: { retryPausesMs: [] } };
const hub = await useHub(OPTIONS);
const asApp = await useHub({ ...OPTIONS, scenario, as: "helper[bot]" });
const granular = await hub.connect({ features: ["issues_granular"] });

const issue = (issue_number, args) => ({ ...APP, issue_number, ...args });
const ISSUES = "/repos/acme/app/issues";

/** Makes a call whose write, the first after `skips` others, is cut off. Returns a function that repeats the call. */
async function interrupt(tool, args, { applied, skips = 0, on = hub, agent = on }) {
  on.sandbox.inject({ when: ({ mutation }) => mutation && skips-- <= 0, times: 1, connection: "reset", applied });
  const { value } = await agent.attempt(tool, args);
  expect(value.error?.code ?? value.failed[0].code).toBe("outcome_unknown");
  return async () => {
    const before = on.mutations().length;
    const { value } = await agent.attempt(tool, args);
    return { ...value, sent: on.mutations().length - before };
  };
}

const graphql = async (query, login) => (await hub.github("POST /graphql", { query }, login)).data;
async function discussion() {
  const query = `{ repository(owner: "acme", name: "app") { discussion(number: 1002) { id comments(first: 1) { nodes { id } } } } }`;
  const { id, comments } = (await graphql(query)).repository.discussion;
  return { id, commentId: comments.nodes[0].id };
}
async function postInDiscussion(isReply, login) {
  const { id, commentId } = await discussion();
  const input = `{ discussionId: "${id}", ${isReply ? `replyToId: "${commentId}",` : ""} body: "/retest" }`;
  await graphql(`mutation { addDiscussionComment(input: ${input}) { clientMutationId } }`, login);
}
const firstReviewComment = async () => (await threadOf(hub, 2)).commentIds[0];

/** Each has a call, and a way for anyone to write the same without Hubward. */
const CREATIONS = [
  {
    tool: "add_issue_comment",
    args: () => issue(1, { body: "/retest" }),
    twin: (login) => hub.github(`POST ${ISSUES}/1/comments`, { body: "/retest" }, login),
  },
  {
    tool: "issue_write",
    args: () => ({ ...APP, method: "create", title: "Flaky", body: "Again." }),
    twin: (login) => hub.github(`POST ${ISSUES}`, { title: "Flaky", body: "Again." }, login),
  },
  {
    tool: "pull_request_review_write",
    args: () => ({ ...pull(17), method: "create", event: "COMMENT", body: "/retest" }),
    twin: (login) => hub.github("POST /repos/acme/app/pulls/17/reviews", { event: "COMMENT", body: "/retest" }, login),
  },
  {
    tool: "add_reply_to_pull_request_comment",
    args: async () => ({ ...pull(17), commentId: await firstReviewComment(), body: "/retest" }),
    twin: async (login) =>
      hub.github(
        `POST /repos/acme/app/pulls/17/comments/${await firstReviewComment()}/replies`,
        { body: "/retest" },
        login,
      ),
  },
  {
    tool: "discussion_comment_write",
    args: () => ({ ...APP, method: "add", discussionNumber: 1002, body: "/retest" }),
    twin: (login) => postInDiscussion(false, login),
  },
  {
    tool: "discussion_comment_write",
    args: async () => ({
      ...APP,
      method: "reply",
      discussionNumber: 1002,
      commentNodeID: (await discussion()).commentId,
      body: "/retest",
    }),
    twin: (login) => postInDiscussion(true, login),
  },
];

describe.for(CREATIONS)("$tool", ({ tool, args, twin }) => {
  test("takes neither the caller's earlier twin nor someone else's later one for its own", async () => {
    await twin();
    const repeat = await interrupt(tool, await args(), { applied: false });
    await twin("contributor");
    expect(await repeat()).toMatchObject({ written: true, sent: 1 });
  });

  test("finds its own between the two, and is a new write once that has been answered", async () => {
    await twin();
    const repeat = await interrupt(tool, await args(), { applied: true });
    await twin("contributor");
    expect(await repeat()).toMatchObject({ written: true, sent: 0 });
    expect(await repeat()).toMatchObject({ written: true, sent: 1 });
  });
});

describe("a comment", () => {
  const comment = (body, login) => hub.github(`POST ${ISSUES}/1/comments`, { body }, login);

  test("is found although GitHub has trimmed it and changed its line ends", async () => {
    const repeat = await interrupt("add_issue_comment", issue(1, { body: "One\r\ntwo\n" }), { applied: false });
    const { id } = await comment("One\ntwo");
    expect(await repeat()).toMatchObject({ id, sent: 0 });
  });

  test("is told from its twin at the end of a long conversation", async () => {
    for (let count = 0; count < 61; count++) await comment("Me too.", "outsider");
    await comment("/retest");
    const repeat = await interrupt("add_issue_comment", issue(1, { body: "/retest" }), { applied: false });
    expect(await repeat()).toMatchObject({ written: true, sent: 1 });
  });

  test("is not sent again while an edited one may be it", async () => {
    const repeat = await interrupt("add_issue_comment", issue(1, { body: "Teh fix" }), { applied: true });
    const { id } = (await hub.github(`GET ${ISSUES}/1/comments`)).at(-1);
    await hub.github(`PATCH ${ISSUES}/comments/${id}`, { body: "The fix" });
    // GitHub's times have whole seconds.
    const later = (rows) => rows.map((row) => (row.id === id ? { ...row, updated_at: "2099-01-01T00:00:00Z" } : row));
    hub.sandbox.inject({
      method: "GET",
      route: "/repos/{owner}/{repo}/issues/{issue_number}/comments",
      rewrite: later,
    });
    expect(await repeat()).toMatchObject({ error: { code: "outcome_unknown" }, sent: 0 });
  });

  test("that has landed is followed by its reaction alone", async () => {
    const repeat = await interrupt("add_issue_comment", issue(1, { body: "On it.", reaction: "eyes" }), {
      applied: true,
    });
    expect(await repeat()).toMatchObject({ reaction: { content: "eyes" }, sent: 1 });
    expect(hub.mutations().at(-1).route).toMatch(/reactions$/);
  });
});

test("a pending review's comment is told from its twin, and from the same words on another line", async () => {
  await startReview(hub);
  const args = { ...pull(17), path: "src/tax.js", line: 6, subjectType: "LINE", body: "Typo." };
  await hub.call("add_comment_to_pending_review", args);
  const repeat = await interrupt("add_comment_to_pending_review", args, { applied: false });
  await hub.call("add_comment_to_pending_review", { ...args, line: 5 });
  expect(await repeat()).toMatchObject({ line: 6, sent: 1 });
});

test("an artifact is told from an earlier twin", async () => {
  const args = issue(2, { method: "create", type: "generic", name: "Notes", body: "Ask." });
  const agent = await hub.connect({ features: ["issue_artifacts"] });
  await agent.call("issue_artifact_write", args);
  const repeat = await interrupt("issue_artifact_write", args, { applied: false, agent });
  expect(await repeat()).toMatchObject({ artifact: { number: 4 }, sent: 1 });
});

test("a milestone of the same title by someone else is a conflict, not the result", async () => {
  const repeat = await interrupt("milestone_write", { ...APP, method: "create", title: "v2" }, { applied: false });
  await hub.github("POST /repos/acme/app/milestones", { title: "v2" }, "contributor");
  expect(await repeat()).toMatchObject({ error: {}, sent: 0 });
});

test("a label that was deleted and made anew is not deleted again", async () => {
  const repeat = await interrupt("label_write", { ...APP, method: "delete", name: "wontfix" }, { applied: true });
  await hub.github("POST /repos/acme/app/labels", { name: "wontfix", color: "000000" });
  expect(await repeat()).toMatchObject({ written: true, name: "wontfix", sent: 0 });
});

describe("edits that would match again", () => {
  const edits = [{ old_text: "Done", new_text: "Done twice" }];
  const bodyOf = async (path) => (await hub.github(`GET ${path}`)).body;

  test("are made once in an issue", async () => {
    await hub.github(`PATCH ${ISSUES}/6`, { body: "Done." });
    const repeat = await interrupt("issue_write", issue(6, { method: "update", edits }), { applied: true });
    expect(await repeat()).toMatchObject({ written: true, sent: 0 });
    expect(await bodyOf(`${ISSUES}/6`)).toBe("Done twice.");
  });

  test("are made once in a comment", async () => {
    const { id } = await hub.github(`POST ${ISSUES}/1/comments`, { body: "Done." });
    const repeat = await interrupt("update_issue_comment", { ...APP, comment_id: id, edits }, { applied: true });
    expect(await repeat()).toMatchObject({ written: true, sent: 0 });
    expect(await bodyOf(`${ISSUES}/comments/${id}`)).toBe("Done twice.");
  });

  test("are not sent again once someone has changed the text further", async () => {
    await hub.github(`PATCH ${ISSUES}/6`, { body: "Done." });
    const repeat = await interrupt("issue_write", issue(6, { method: "update", edits }), { applied: true });
    await hub.github(`PATCH ${ISSUES}/6`, { body: "Done twice. Thanks!" });
    expect(await repeat()).toMatchObject({ error: { code: "outcome_unknown" }, sent: 0 });
  });
});

describe("an update of several steps", () => {
  test("goes on within a set of labels", async () => {
    const args = issue(1, { method: "update", remove_labels: ["bug"], add_labels: ["question"] });
    const repeat = await interrupt("issue_write", args, { applied: true });
    expect(await repeat()).toMatchObject({ labels: ["question"], sent: 1 });
  });

  test("leaves alone what someone has changed since, and does the rest", async () => {
    const estimate = (value) => [{ field_name: "Estimate", value }];
    const args = issue(6, { method: "update", title: "Spelling", add_labels: ["bug"], issue_fields: estimate(1) });
    const repeat = await interrupt("issue_write", args, { applied: true });
    await hub.call("issue_write", issue(6, { method: "update", issue_fields: estimate(8) }));
    expect(await repeat()).toMatchObject({
      title: "Spelling",
      labels: expect.arrayContaining(["bug"]),
      field_values: [{ value: "8" }],
      failed: [{ code: "stale" }],
      sent: 1,
    });
  });

  test("in triage writes no issue that the first call had no need to", async () => {
    const issues = [12, 1, 9].map((issue_number) => ({ issue_number, add_labels: ["bug"] }));
    const repeat = await interrupt("triage_issues", { ...APP, issues }, { applied: true });
    await hub.github(`DELETE ${ISSUES}/1/labels/bug`);
    expect(await repeat()).toMatchObject({
      items: [{ outcome: "updated" }, { outcome: "failed", error: { code: "stale" } }, { outcome: "updated" }],
      sent: 1,
    });
  });
});

test("Copilot is not asked again once it has reviewed", async () => {
  const repeat = await interrupt("request_copilot_review", pull(16), { applied: true });
  const review = { event: "COMMENT", body: "Looks fine." };
  await hub.github("POST /repos/acme/app/pulls/16/reviews", review, "copilot-pull-request-reviewer[bot]");
  expect((await hub.github("GET /repos/acme/app/pulls/16")).requested_reviewers).toEqual([]);
  expect(await repeat()).toMatchObject({ written: true, sent: 0 });
});

test("closing as a duplicate is not sent again", async () => {
  const args = issue(12, { method: "update", state: "closed", duplicate_of: 7 });
  const repeat = await interrupt("issue_write", args, { applied: true });
  expect(await repeat()).toMatchObject({ state_reason: "duplicate", sent: 0 });
});

describe.for([
  ["update_issue_labels", { labels: ["bug", { name: "question", is_suggestion: true }] }],
  ["update_issue_assignees", { assignees: [{ login: "contributor", is_suggestion: true }] }],
  ["update_issue_type", { issue_type: "Task", is_suggestion: true }],
  ["update_issue_state", { state: "closed", rationale: "Fixed.", is_suggestion: true }],
  ["assign_copilot_to_issue_with_intent", { rationale: "Small.", confidence: "LOW", is_suggestion: true }],
])("a suggestion by %s", ([tool, args]) => {
  test.for([true, false])("is made once beside an earlier one, carried out: %s", async (applied) => {
    await granular.call(tool, issue(1, args));
    const repeat = await interrupt(tool, issue(1, args), { applied, agent: granular });
    expect(await repeat()).toMatchObject({ written: true, sent: applied ? 0 : 1 });
  });
});

test("a sub-issue is not taken from a parent that it got after the preview", async () => {
  const { id } = await hub.github(`GET ${ISSUES}/9`);
  const args = issue(2, { method: "add", sub_issue_id: id, replace_parent: true });
  await hub.call("sub_issue_write", { ...args, confirm: false });
  await hub.github(`POST ${ISSUES}/1/sub_issues`, { sub_issue_id: id });
  expect(await hub.fail("sub_issue_write", { ...args, confirm: true })).toMatchObject({ code: "stale" });
});

test("an app, which has no user, finds its own issue and comment", async () => {
  const place = { owner: "maintainer", repo: "app" };
  for (const [tool, args] of [
    ["issue_write", { ...place, method: "create", title: "Flaky" }],
    ["add_issue_comment", { ...place, issue_number: 1, body: "/retest" }],
  ]) {
    const repeat = await interrupt(tool, args, { applied: true, on: asApp });
    expect(await repeat()).toMatchObject({ user: { login: "helper[bot]" }, sent: 0 });
  }
  expect(asApp.sandbox.journal.map(({ route }) => route)).not.toContain("/user");
});
