import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const QUESTION = { ...APP, discussionNumber: 1002 };
const WRITE = "discussion_comment_write";

const commentsOf = async (discussion = QUESTION) =>
  (await hub.call("get_discussion_comments", { ...discussion, includeReplies: true })).items;
const numbers = async (args) =>
  (await hub.pages("list_discussions", { ...APP, ...args })).flatMap(({ items }) => items.map(({ number }) => number));

describe("reading", () => {
  test("pages, and takes an order or a direction alone", async () => {
    await hub.write(WRITE, { method: "add", ...QUESTION, body: "Bump." });
    expect(await numbers({ perPage: 2 })).toEqual([1002, 1003, 1001]);
    expect(await numbers({ orderBy: "created_at" })).toEqual([1003, 1002, 1001]);
    expect(await numbers({ direction: "ASC" })).toEqual([1001, 1003, 1002]);
  });

  test("takes a category by id or name, and lists the real ones for a wrong one", async () => {
    const { items } = await hub.call("list_discussion_categories", APP);
    expect(await numbers({ category: items[1].id })).toEqual([1003]);
    expect(await numbers({ category: "ideas" })).toEqual([1003]);
    expect((await hub.fail("list_discussions", { ...APP, category: "Help" })).message).toContain(
      "Announcements, Ideas, Q&A",
    );
  });

  test("an empty list is a list, and no repository means .github", async () => {
    expect(await hub.call("list_discussions", { owner: "outsider", repo: "app" })).toEqual({ items: [], total: 0 });
    expect(await hub.fail("list_discussions", { owner: "acme" })).toMatchObject({
      code: "not_found",
      message: expect.stringContaining("acme/.github"),
    });
  });

  test("counts replies without fetching them, and copes with an author who is gone", async () => {
    const [answer] = (await hub.call("get_discussion_comments", QUESTION)).items;
    expect(answer).toMatchObject({ replyTotalCount: 2, user: { login: "contributor" } });
    expect(answer).not.toHaveProperty("replies");
    expect((await commentsOf({ ...APP, discussionNumber: 1003 })).map(({ user }) => user?.login)).toEqual([
      "outsider",
      undefined,
    ]);
  });

  test("gives every reply of a thread that has over a hundred", async () => {
    const [, { id }] = await commentsOf();
    const { data } = await hub.github("POST /graphql", {
      query: `{ node(id: "${id}") { ... on DiscussionComment { discussion { id } } } }`,
    });
    const bodies = Array.from({ length: 105 }, (_, i) => `r${i}`);
    const input = `discussionId: "${data.node.discussion.id}", replyToId: "${id}"`;
    const fields = bodies.map(
      (body) => `${body}: addDiscussionComment(input: { ${input}, body: "${body}" }) { clientMutationId }`,
    );
    await hub.github("POST /graphql", { query: `mutation { ${fields.join(" ")} }` });
    expect((await commentsOf())[1].replies.map(({ body }) => body)).toEqual(bodies);
  });

  test("a private repository's discussion is not found by an outsider", async () => {
    const outsider = await hub.connect({ as: "outsider" });
    expect(
      await outsider.fail("get_discussion", { owner: "acme", repo: "internal", discussionNumber: 1001 }),
    ).toMatchObject({ code: "not_found" });
  });
});

describe("writing", () => {
  test("a preview names the repository of a comment that is given by id alone", async () => {
    const [{ id }] = await commentsOf({ owner: "acme", repo: "internal", discussionNumber: 1001 });
    const { preview } = await hub.call(WRITE, { method: "delete", commentNodeID: id, confirm: false });
    expect(preview).toMatchObject({
      effect: "destructive",
      repository: "acme/internal",
      public: false,
      target: { user: "maintainer" },
    });
  });

  test.for(["reply", "update", "delete", "mark_answer", "unmark_answer"])(
    "%s refuses a comment from elsewhere",
    async (method) => {
      const [{ id }] = await commentsOf({ owner: "acme", repo: "internal", discussionNumber: 1001 });
      const call = { method, commentNodeID: id, body: "Hello", confirm: true };
      for (const place of [
        { ...APP, discussionNumber: 1001 },
        { owner: "acme", repo: "internal", discussionNumber: 1002 },
      ]) {
        expect(await hub.fail(WRITE, { ...call, ...place })).toMatchObject({ code: "invalid_arguments" });
      }
      expect(hub.mutations()).toEqual([]);
    },
  );

  test("a repository's former name still leads to its comments", async () => {
    const [, { id }] = await commentsOf();
    await hub.write(WRITE, {
      method: "reply",
      ...QUESTION,
      owner: "ACME",
      repo: "cart",
      commentNodeID: id,
      body: "Good tip.",
    });
    expect((await commentsOf())[1].replies).toMatchObject([{ body: "Good tip.", user: { login: "maintainer" } }]);
  });

  test("the id of something else is not found", async () => {
    const { node_id } = await hub.github("GET /repos/acme/app/issues/1");
    expect(await hub.fail(WRITE, { method: "delete", commentNodeID: node_id, confirm: true })).toMatchObject({
      code: "not_found",
    });
  });

  test("a reply to a reply is pointed to the head of the thread", async () => {
    const [{ id, replies }] = await commentsOf();
    const error = await hub.fail(WRITE, {
      method: "reply",
      ...QUESTION,
      commentNodeID: replies[0].id,
      body: "Hello",
      confirm: true,
    });
    expect(error.hint).toContain(id);
    expect(hub.mutations()).toEqual([]);
  });

  test("an edit shows a diff, and does not overwrite one made since the preview", async () => {
    const [, { id }] = await commentsOf();
    const edit = { method: "update", commentNodeID: id, body: "Tidied." };
    expect((await hub.call(WRITE, { ...edit, confirm: false })).preview.change.diff).toContain("+Tidied.");
    await (await hub.connect({ as: "outsider" })).write(WRITE, { ...edit, body: "Mine." });
    expect(await hub.fail(WRITE, { ...edit, confirm: true })).toMatchObject({ code: "stale" });
    expect((await commentsOf())[1].body).toBe("Mine.");
  });

  test("deleting a comment keeps its replies", async () => {
    const [{ id }] = await commentsOf();
    await hub.write(WRITE, { method: "delete", commentNodeID: id });
    const [wiped] = await commentsOf();
    expect(wiped).toMatchObject({ deleted: true, replyTotalCount: 2 });
    expect(wiped).not.toHaveProperty("body");
    expect(await hub.write(WRITE, { method: "delete", commentNodeID: id })).toMatchObject({
      written: false,
      reason: "unchanged",
    });
  });

  test("marking shows the answer that it replaces, and is not repeated", async () => {
    const [old, { id }] = await commentsOf();
    expect(await hub.write(WRITE, { method: "mark_answer", commentNodeID: old.id })).toMatchObject({
      reason: "unchanged",
    });
    expect(await hub.write(WRITE, { method: "unmark_answer", commentNodeID: id })).toMatchObject({
      reason: "unchanged",
    });
    const { preview } = await hub.call(WRITE, { method: "mark_answer", commentNodeID: id, confirm: false });
    expect(preview).toMatchObject({
      pins: { "acme/app/discussions/1002": { answer: old.id } },
      change: { before: { answer: expect.stringContaining("#discussioncomment-") } },
    });
    await hub.write(WRITE, { method: "mark_answer", commentNodeID: id });
    expect((await commentsOf()).map(({ isAnswer }) => isAnswer)).toEqual([undefined, true]);
  });

  test("a category without answers is refused before anything is sent", async () => {
    const [{ id }] = await commentsOf({ ...APP, discussionNumber: 1003 });
    expect(await hub.fail(WRITE, { method: "mark_answer", commentNodeID: id, confirm: true })).toMatchObject({
      code: "invalid_arguments",
    });
    expect(hub.mutations()).toEqual([]);
  });

  test("GitHub's refusals come back as such", async () => {
    const outsider = await hub.connect({ as: "outsider" });
    const [{ id }] = await commentsOf();
    expect(
      await outsider.fail(WRITE, { method: "update", commentNodeID: id, body: "Mine.", confirm: true }),
    ).toMatchObject({ code: "forbidden" });
    expect(
      await outsider.fail(WRITE, { method: "add", ...APP, discussionNumber: 1001, body: "Hello", confirm: true }),
    ).toMatchObject({ code: "forbidden" });
  });
});
