import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["default"] });

test.for([
  ["v1", "stdio"],
  ["v1", "http"],
  ["v2", "stdio"],
  ["v2", "http"],
])("an agent fixes a bug from report to merge, through SDK %s over %s", async ([client, transport]) => {
  const asked = [];
  const user = ({ message }) => (asked.push(message.split("\n")[0]), { action: "accept" });
  const author = await hub.connect({ client, transport, user, as: "contributor" });
  const reviewer = await hub.connect({ client, transport, user, as: "maintainer" });
  const issue = { ...APP, issue_number: 1 };

  expect(await author.call("issue_read", { ...issue, method: "get" })).toMatchObject({
    state: "open",
    labels: ["bug"],
  });
  const { items: comments } = await author.call("issue_read", { ...issue, method: "get_comments" });
  const [path] = /src\/\w+\.js/.exec(comments[0].body);

  const branch = "count-quantities";
  await author.call("create_branch", { ...APP, branch });
  const file = await author.call("get_file_contents", { ...APP, path, ref: branch });
  const content = file.content.replace("item.price", "item.price * item.quantity");
  expect(content).not.toBe(file.content);
  await author.call("create_or_update_file", {
    ...APP,
    path,
    branch,
    content,
    sha: file.sha,
    message: "Count quantities",
  });
  const { number } = await author.call("create_pull_request", {
    ...APP,
    title: "Count quantities",
    head: branch,
    base: "main",
  });

  const pull = { ...APP, pullNumber: number };
  const { head } = await reviewer.call("pull_request_read", { ...pull, method: "get" });
  expect((await reviewer.call("pull_request_read", { ...pull, method: "get_diff" })).diff).toMatch(
    /^\+.*item\.quantity/m,
  );
  const line = content.split("\n").findIndex((text) => text.includes("item.quantity")) + 1;
  await reviewer.call("pull_request_review_write", { ...pull, method: "create" });
  await reviewer.call("add_comment_to_pending_review", {
    ...pull,
    path,
    line,
    side: "RIGHT",
    subjectType: "LINE",
    body: "That's it.",
  });
  await reviewer.call("pull_request_review_write", { ...pull, method: "submit_pending", event: "APPROVE" });
  await hub.github(`POST /repos/acme/app/statuses/${head.sha}`, { context: "test", state: "success" });
  const merge = await reviewer.call("merge_pull_request", {
    ...pull,
    merge_method: "squash",
    expectedHeadSha: head.sha,
  });
  await reviewer.call("issue_write", { ...issue, method: "update", state: "closed", state_reason: "completed" });

  const state = (route) => hub.github(`GET /repos/acme/app/${route}`);
  expect(Buffer.from((await state(`contents/${path}`)).content, "base64").toString()).toBe(content);
  expect(await state("commits/main")).toMatchObject({ sha: merge.sha, files: [{ filename: path }] });
  expect(await state(`pulls/${Number(number)}`)).toMatchObject({
    merged: true,
    user: { login: "contributor" },
    merged_by: { login: "maintainer" },
  });
  expect(await state(`pulls/${Number(number)}/reviews`)).toMatchObject([{ state: "APPROVED", commit_id: head.sha }]);
  expect(await state(`pulls/${Number(number)}/comments`)).toMatchObject([{ path, line, body: "That's it." }]);
  expect(await state("issues/1")).toMatchObject({ state: "closed", state_reason: "completed" });
  expect(asked).toEqual(Array.from({ length: 8 }, () => expect.stringContaining("in acme/app (public)?")));
});
