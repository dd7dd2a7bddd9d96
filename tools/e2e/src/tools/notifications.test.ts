import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["notifications"] });
const [READ, WATCHED, MENTION, CONTRIBUTORS, INTERNAL] = [1, 2, 3, 4, 5].map((n) => `900000000${n}`);
const idsOf = ({ items }) => items.map(({ id }) => id);
const listed = async (args) => idsOf(await hub.call("list_notifications", args));
const outsiderComments = () => hub.github("POST /repos/acme/app/issues/1/comments", { body: "Any news?" }, "outsider");

describe("list_notifications", () => {
  test.each([
    [{ filter: "include_read_notifications" }, [INTERNAL, MENTION, WATCHED, READ]],
    [{ filter: "only_participating" }, [INTERNAL, MENTION]],
    [APP, [MENTION, WATCHED]],
    [{ owner: "outsider" }, []],
    [{ before: "2026-01-01" }, []],
    [{ perPage: 2, page: 2 }, [WATCHED]],
  ])("with %j", async (args, expected) => {
    expect(await listed(args)).toEqual(expected);
  });

  test.each([{ owner: "ACME" }, { since: "2026-01-01", before: "2027-01-01" }])("pages with %j", async (args) => {
    const pages = await hub.pages("list_notifications", { ...args, perPage: 2 });
    expect(pages.map(idsOf)).toEqual([[INTERNAL, MENTION], [WATCHED]]);
  });

  test("copes with a subject that has no URL, or is a commit", async () => {
    const [thread] = await hub.github("GET /notifications");
    const about = (type, url) => ({ ...thread, subject: { title: "t", type, url } });
    const body = [about("CheckSuite", null), about("Commit", `${thread.repository.url}/commits/abc1234`)];
    hub.sandbox.inject({ status: 200, body });
    expect((await hub.call("list_notifications")).items.map(({ subject }) => subject)).toEqual([
      { type: "CheckSuite", title: "t" },
      { type: "Commit", title: "t", sha: "abc1234" },
    ]);
  });
});

test("a notification names its pull request as other tools take it", async () => {
  const { repository, subject } = await hub.call("get_notification_details", { notificationID: READ });
  expect({ repository, ...subject }).toMatchObject({ repository: "acme/app", type: "PullRequest", number: 16 });
});

describe("dismiss_notification", () => {
  test("read keeps it in the inbox, and done takes it out", async () => {
    await hub.write("dismiss_notification", { threadID: MENTION, state: "read" });
    await hub.write("dismiss_notification", { notificationID: Number(WATCHED), state: "done" });
    expect(await listed()).toEqual([INTERNAL]);
    expect(await listed({ filter: "include_read_notifications" })).toEqual([INTERNAL, MENTION, READ]);
    expect(await hub.write("dismiss_notification", { threadID: READ, state: "read" })).toMatchObject({
      reason: "unchanged",
    });
  });

  test("does not find another user's", async () => {
    expect(await hub.fail("dismiss_notification", { threadID: CONTRIBUTORS, state: "done" })).toMatchObject({
      code: "not_found",
    });
  });
});

describe("mark_all_notifications_read", () => {
  test.each([{ owner: "acme" }, { repo: "app" }, { owner: "acme", repo: "" }])(
    "marks nothing with only %j",
    async (args) => {
      expect(await hub.fail("mark_all_notifications_read", { ...args, confirm: true })).toMatchObject({
        code: "invalid_arguments",
      });
      expect(hub.sandbox.journal).toEqual([]);
    },
  );

  test("keeps to the repository, and says when it is all of them", async () => {
    await hub.write("mark_all_notifications_read", APP);
    expect(await listed()).toEqual([INTERNAL]);
    expect((await hub.fail("mark_all_notifications_read")).preview).toMatchObject({
      summary: expect.stringContaining("in every repository"),
      change: { before: { unread: 1 } },
    });
    await hub.write("mark_all_notifications_read");
    expect(await listed()).toEqual([]);
    expect(await hub.write("mark_all_notifications_read")).toMatchObject({ reason: "unchanged" });
  });

  test("leaves what came after lastReadAt", async () => {
    await outsiderComments();
    await hub.write("mark_all_notifications_read", { lastReadAt: "2026-06-01" });
    expect(await listed()).toEqual([MENTION]);
  });

  test("says when GitHub has put the work off", async () => {
    hub.sandbox.inject({ method: "PUT", status: 202, body: { message: "Later" } });
    expect(await hub.write("mark_all_notifications_read")).toEqual({
      written: true,
      change_set: expect.any(String),
      finished: false,
    });
  });
});

test.each([
  ["dismiss_notification", { threadID: MENTION, state: "done" }],
  ["mark_all_notifications_read", {}],
])("%s does not swallow activity that came after its preview", async (tool, args) => {
  await hub.call(tool, { ...args, confirm: false });
  await outsiderComments();
  expect(await hub.fail(tool, { ...args, confirm: true })).toMatchObject({ code: "stale" });
  expect(await listed()).toContain(MENTION);
});

test.each([
  ["manage_notification_subscription", "get_notification_details", { notificationID: WATCHED }],
  ["manage_repository_notification_subscription", "list_notifications", APP],
])("%s goes through every state, as %s shows", async (tool, read, args) => {
  for (const action of ["watch", "ignore", "delete"]) {
    const state = { subscribed: action === "watch", ignored: action === "ignore" };
    expect(await hub.write(tool, { ...args, action })).toEqual({
      written: true,
      change_set: expect.any(String),
      ...state,
    });
    expect((await hub.call(read, args)).subscription).toEqual(state);
    expect(await hub.write(tool, { ...args, action })).toMatchObject({ reason: "unchanged" });
  }
});

test("a repository that does not exist is not taken for one that is not watched", async () => {
  const args = { owner: "acme", repo: "gone", action: "delete", confirm: true };
  expect(await hub.fail("manage_repository_notification_subscription", args)).toMatchObject({ code: "not_found" });
});
