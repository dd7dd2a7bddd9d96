import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ lockdown: true, features: ["issue_artifacts", "pull_request_artifacts"] });
const COMMENTS = { ...APP, issue_number: 1, method: "get_comments" };
const authorsOf = ({ items }) => items.map(({ user }) => user.login);
const lookups = () => hub.sandbox.journal.filter(({ path }) => path.endsWith("/permission"));

test("rows by outsiders and deleted users are withheld and counted, whichever fields are asked for", async () => {
  const { items, warnings } = await hub.call("list_issues", { ...APP, fields: ["number"] });
  expect(items.map(({ number }) => number)).toEqual([9, 8, 5, 4, 3, 2]);
  expect(warnings).toEqual([expect.stringContaining("Withheld by lockdown: 6 ")]);
});

test("asking for an outsider's issue fails, and for a member's does not", async () => {
  expect(await hub.fail("get_issue", { ...APP, issue_number: 1 })).toMatchObject({ code: "lockdown" });
  expect(await hub.call("get_issue", { ...APP, issue_number: 4 })).toHaveProperty("body");
});

test("a failed lookup withholds, and is not remembered; an answer is", async () => {
  const mend = hub.sandbox.inject({ when: ({ path }) => path.endsWith("/permission"), status: 403 });
  expect(authorsOf(await hub.call("issue_read", COMMENTS))).toEqual(["maintainer"]);
  mend();
  expect(authorsOf(await hub.call("issue_read", COMMENTS))).toEqual(["contributor", "maintainer"]);
  const asked = lookups().length;
  await hub.call("issue_read", COMMENTS);
  expect(lookups()).toHaveLength(asked);
});

test("one caller's trust is not another's", async () => {
  expect(authorsOf(await (await hub.connect({ as: "outsider" })).call("issue_read", COMMENTS))).toContain("outsider");
  expect(authorsOf(await hub.call("issue_read", COMMENTS))).not.toContain("outsider");
});

test("everyone in a private repository is trusted", async () => {
  expect(await hub.call("get_issue", { ...APP, repo: "internal", issue_number: 1 })).toHaveProperty("body");
  expect(lookups()).toEqual([]);
});

test("an outsider's issue can be closed: the person sees its title, the model does not", async () => {
  let message;
  const agent = await hub.connect({ user: (question) => (({ message } = question), { action: "accept" }) });
  expect(await agent.call("close_issue", { ...APP, issue_number: 6 })).toMatchObject({
    written: true,
    state: "closed",
    title: "[withheld]",
  });
  expect(message).toContain("Typo in the guide");
});

test("artifacts are refused before any request", async () => {
  const [issue, pull] = [
    { ...APP, issue_number: 4 },
    { ...APP, pull_number: 16 },
  ];
  const errors = [
    await hub.fail("issue_artifact_read", { ...issue, method: "list" }),
    await hub.fail("issue_artifact_write", { ...issue, method: "delete", artifact_number: 1 }),
    await hub.fail("pull_request_artifact_read", { ...pull, method: "list" }),
    await hub.fail("pull_request_artifact_write", { ...pull, method: "upsert", name: "plan", body: "x" }),
  ];
  expect(errors.map(({ code }) => code)).toEqual(["lockdown", "lockdown", "lockdown", "lockdown"]);
  expect(hub.sandbox.journal).toEqual([]);
});

test("a preview keeps all that the outsider did not write", async () => {
  const { preview } = await hub.call("issue_write", {
    ...APP,
    method: "update",
    issue_number: 1,
    body: "New.",
    labels: ["question"],
    confirm: false,
  });
  expect(preview).toMatchObject({
    target: { number: 1, title: "[withheld]", user: "outsider", state: "open" },
    change: { before: { labels: ["bug"] }, after: { labels: ["question"] }, diff: "[withheld]" },
  });
});

test("any ref of an outsider's pull request is refused, and a query that mentions one is not", async () => {
  expect(
    await hub.fail("compare_refs", { ...APP, base: "refs/pull/16/head", head: "refs/pull/19/head" }),
  ).toMatchObject({ code: "lockdown" });
  expect(await hub.call("search_issues", { ...APP, query: "refs/pull/19/head not found" })).toMatchObject({
    items: [],
  });
});
