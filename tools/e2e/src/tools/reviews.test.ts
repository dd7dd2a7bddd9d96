import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { pull, pushTo, startReview, threadOf } from "../harness/pulls.ts";

const hub = await useHub();
const WRITE = "pull_request_review_write";
const containing = (text) => expect.stringContaining(text);
const lastReview = async (number) => (await hub.github(`GET /repos/acme/app/pulls/${number}/reviews`)).at(-1);
const threads = async () => (await hub.call("pull_request_read", { ...pull(17), method: "get_review_comments" })).items;

describe("an approval", () => {
  const approve = { ...pull(17), method: "create", event: "APPROVE" };

  test("is risky, where other reviews are plain writes", async () => {
    const agent = await hub.connect({ confirm: "risky" });
    expect(await agent.call(WRITE, { ...approve, event: "COMMENT", body: "Fine." })).toMatchObject({ written: true });
    expect(await agent.fail(WRITE, { ...approve, event: "approve" })).toMatchObject({ preview: { effect: "risky" } });
    expect(await agent.fail("submit_review", { ...pull(17), event: "APPROVE" })).toMatchObject({
      preview: { effect: "risky" },
    });
    await startReview(hub);
    expect(await agent.fail(WRITE, { ...approve, method: "submit_pending" })).toMatchObject({
      preview: { effect: "risky" },
    });
  });

  test.for(["create", "submit_pending"])("by %s does not cover a push made while the user reads", async (method) => {
    if (method === "submit_pending") await startReview(hub);
    const agent = await hub.connect({ user: () => pushTo(hub, "sales-tax").then(() => ({ action: "accept" })) });
    expect(await agent.fail(WRITE, { ...approve, method })).toMatchObject({ code: "stale" });
    expect(hub.mutations()).toEqual([]);
  });

  test("of an earlier commit says so, and submit_review refuses it", async () => {
    const { sha } = await hub.call("pull_request_read", { ...pull(17), method: "get_diff" });
    await pushTo(hub, "sales-tax");
    expect(await hub.fail("submit_review", { ...pull(17), event: "APPROVE", expectedHeadSha: sha })).toMatchObject({
      code: "stale",
    });
    expect(await hub.write(WRITE, { ...approve, commitID: sha })).toMatchObject({
      commit_id: sha,
      warnings: [containing("the head is now")],
    });
  });

  test("of one's own pull request is refused before anyone is asked", async () => {
    expect(await hub.fail(WRITE, { ...approve, pullNumber: 18 })).toMatchObject({ code: "forbidden" });
  });
});

describe("a pending review", () => {
  const comment = { ...pull(17), path: "src/tax.js", body: "Why?", subjectType: "LINE", line: 3 };

  test("keeps its body, takes comments, and is found behind the same user's earlier reviews", async () => {
    await hub.write(WRITE, { ...pull(17), method: "create", body: "Second pass." });
    await hub.write("add_comment_to_pending_review", { ...comment, startLine: 3 });
    await hub.write("add_comment_to_pending_review", { ...comment, subjectType: "FILE" });
    expect((await threads()).slice(3)).toMatchObject([
      { line: 3, comments: [{ pending: true }] },
      { path: "src/tax.js" },
    ]);
    await hub.write(WRITE, { ...pull(17), method: "submit_pending", event: "COMMENT" });
    expect(await lastReview(17)).toMatchObject({ state: "COMMENTED", body: "Second pass." });
  });

  test("is shown whole before it is submitted or deleted, and pinned", async () => {
    await startReview(hub);
    const args = { ...pull(17), method: "delete_pending" };
    const { preview } = await hub.call(WRITE, { ...args, confirm: false });
    expect(preview.effect).toBe("destructive");
    expect(Object.values(preview.change.before)).toEqual(["PENDING", "Nearly there.", "Name the unit."]);
    await hub.write("add_comment_to_pending_review", comment);
    expect(await hub.fail(WRITE, { ...args, confirm: true })).toMatchObject({ code: "stale" });
  });

  test("is its author's alone, and stands in the way of a second", async () => {
    await startReview(hub);
    const contributor = await hub.connect({ as: "contributor" });
    expect(await contributor.fail(WRITE, { ...pull(17), method: "delete_pending" })).toMatchObject({
      code: "not_found",
    });
    expect(await hub.fail("submit_review", { ...pull(17), event: "APPROVE" })).toMatchObject({ code: "conflict" });
  });

  test("refuses a comment without a line or outside the diff", async () => {
    await startReview(hub);
    const refusal = async (args) =>
      (await hub.fail("add_comment_to_pending_review", { ...comment, ...args, confirm: true })).message;
    expect(await refusal({ line: null })).toContain("`quote` or `line` is required");
    expect(await refusal({ line: 99 })).toContain("RIGHT: 1-7");
    expect(hub.mutations()).toEqual([]);
    await pushTo(hub, "sales-tax");
    expect(await refusal({ line: 99 })).toContain("RIGHT: 1-7");
  });
});

test("submit_review asks once, shows every comment and writes once", async () => {
  const questions = [];
  const agent = await hub.connect({ user: ({ message }) => (questions.push(message), { action: "accept" }) });
  const comments = [
    { path: "src/discount.js", line: 5, side: "LEFT", body: "This was simpler." },
    { path: "src/discount.js", startLine: 4, line: 6, body: "Trim it too." },
  ];
  await agent.call("submit_review", { ...pull(16), event: "REQUEST_CHANGES", body: "Two things.", comments });
  expect(questions).toEqual([
    expect.stringMatching(/Two things.*:5 \(old file\).*This was simpler.*:4-6.*Trim it too/s),
  ]);
  expect(hub.mutations()).toHaveLength(1);
  expect(await hub.github("GET /repos/acme/app/pulls/16/comments")).toMatchObject([
    { line: 5, side: "LEFT" },
    { start_line: 4, line: 6, side: "RIGHT" },
  ]);
});

test("a review with nothing in it is refused", async () => {
  expect((await hub.fail("submit_review", { ...pull(16), event: "COMMENT" })).message).toContain("`body`");
});

describe("a thread", () => {
  test("must be on the pull request that the call names", async () => {
    const args = { ...pull(17), method: "resolve_thread", threadId: (await threadOf(hub, 1)).id, confirm: true };
    const { node_id } = await hub.github("GET /repos/acme/app/issues/1");
    const other = await hub.connect();
    for (const wrong of [{ pullNumber: 16 }, { repo: "internal" }, { threadId: node_id }]) {
      expect(await other.fail(WRITE, { ...args, ...wrong })).toMatchObject({ code: "invalid_arguments" });
    }
    expect(hub.mutations()).toEqual([]);
    await hub.call(WRITE, { ...args, owner: "ACME" });
    expect((await threads())[1].is_resolved).toBe(true);
    expect(await hub.call(WRITE, args)).toMatchObject({ reason: "unchanged" });
  });

  test("that is named by its id alone still has its repository in the preview", async () => {
    const agent = await hub.connect({ features: ["pull_requests_granular"] });
    const { preview } = await agent.fail("resolve_review_thread", { threadID: (await threadOf(hub, 1)).id });
    expect(preview).toMatchObject({
      repository: "acme/app",
      public: true,
      target: { begins: containing("unknown country") },
    });
  });
});

describe("a reply", () => {
  const REPLY = "add_reply_to_pull_request_comment";

  test("to a reply joins its thread, and the reaction goes to the comment that was named", async () => {
    const [, second] = (await threadOf(hub, 1)).commentIds;
    await hub.write(REPLY, { ...APP, commentId: second, body: "Throw.", reaction: "+1" });
    expect((await threads())[1].comments.at(-1)).toMatchObject({ author: "maintainer", body: "Throw." });
    expect((await hub.github(`GET /repos/acme/app/pulls/comments/${second}`)).reactions).toMatchObject({ "+1": 1 });
  });

  test("stands when its reaction fails", async () => {
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/pulls/comments/{comment_id}/reactions", status: 403 });
    const [commentId] = (await threadOf(hub, 2)).commentIds;
    expect(await hub.write(REPLY, { ...APP, commentId, body: "Will do.", reaction: "+1" })).toMatchObject({
      written: true,
      failed: [{ step: "add the reaction" }],
    });
  });

  test("is refused for a comment on another pull request", async () => {
    const [commentId] = (await threadOf(hub, 2)).commentIds;
    expect((await hub.fail(REPLY, { ...pull(16), commentId, body: "Hm." })).message).toContain("#17, not #16");
  });
});

test("delete_comment deletes one review comment, and a thread goes with its last", async () => {
  const [first, second] = (await threadOf(hub, 1)).commentIds;
  await hub.write("delete_comment", { ...APP, kind: "review", comment_id: second });
  expect((await threadOf(hub, 1)).commentIds).toEqual([first]);
  await hub.write("delete_comment", { ...APP, kind: "review", comment_id: first });
  expect(await threads()).toHaveLength(2);
});
