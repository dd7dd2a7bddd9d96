import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";
import { accept, commit } from "./edits.ts";

const { as } = useSandbox();
const [maintainer, contributor, outsider] = [as("maintainer"), as("contributor"), as("outsider")];
const onLine = (line: number, extra = {}) => ({ path: "src/discount.js", line, body: "Why?", ...extra });
const threads = async (number: number, client = maintainer) => {
  const { data } = await client.graphql(`{ repository(owner: "acme", name: "app") { pullRequest(number: ${number}) {
    reviewThreads(first: 9) { nodes { id line isResolved isOutdated comments(first: 9) { totalCount nodes { author { login } url } } } } } } }`);
  return data.repository.pullRequest.reviewThreads.nodes;
};

test("a review with line comments decides whether a pull request can merge", async () => {
  const comments = [onLine(5), onLine(5, { side: "LEFT" }), onLine(6, { start_line: 4 })];
  const { json } = await maintainer("POST ~/pulls/16/reviews", { event: "REQUEST_CHANGES", body: "Not yet", comments });
  expect(json.state).toBe("CHANGES_REQUESTED");
  const ofReview = await maintainer.get(`~/pulls/16/reviews/${json.id}/comments`);
  expect(ofReview.map(({ position, line }) => [position, line])).toEqual([
    [5, undefined],
    [4, undefined],
    [6, undefined],
  ]);
  expect((await maintainer.get("~/pulls/16/comments")).slice(-3)).toMatchObject([
    { line: 5, position: 5, diff_hunk: expect.stringMatching(/^@@ .*toUpperCase\(\)\] \?\? 0;$/s) },
    { line: 5, position: 4, side: "LEFT" },
    { start_line: 4, line: 6 },
  ]);
  await outsider("POST ~/pulls/16/reviews", { event: "APPROVE" });
  expect((await maintainer.get("~/pulls/16")).mergeable_state).toBe("blocked");
});

test.each([
  ["contributor", { event: "APPROVE" }, "your own pull request"],
  ["maintainer", { event: "COMMENT" }, "leave a comment"],
  ["maintainer", { comments: [onLine(5), onLine(1)] }, "Line could not be resolved"],
  ["maintainer", { comments: [onLine(5, { path: "src/cart.js" })] }, "Path could not be resolved"],
  ["maintainer", { comments: [onLine(4, { start_line: 5 })] }, "must precede"],
  ["maintainer", { commit_id: "0".repeat(40) }, "not part of the pull request"],
])("%s cannot review with %j", async (login, body, reason) => {
  const { status, json } = await as(login)("POST ~/pulls/16/reviews", body);
  expect([status, json.errors]).toEqual([422, [expect.stringContaining(reason)]]);
  expect(await as(login).get("~/pulls/16/reviews")).toHaveLength(1);
});

test("a pending review is private, single, and can be submitted or deleted", async () => {
  const start = () =>
    maintainer("POST ~/pulls/19/reviews", { comments: [{ path: "docs/guide.md", line: 5, body: "Thanks" }] });
  const first = (await start()).json;
  expect([first.state, (await start()).status]).toEqual(["PENDING", 422]);
  expect([await outsider.get("~/pulls/19/reviews"), await threads(19, outsider)]).toEqual([[], []]);
  await maintainer(`DELETE ~/pulls/19/reviews/${first.id}`);
  expect(await threads(19)).toEqual([]);

  const { id } = (await start()).json;
  expect((await maintainer(`POST ~/pulls/19/reviews/${id}/events`, { event: "APPROVE" })).json.state).toBe("APPROVED");
  expect((await maintainer(`DELETE ~/pulls/19/reviews/${id}`)).status).toBe(422);
  expect(await outsider.get("~/pulls/19")).toMatchObject({
    mergeable_state: "clean",
    requested_reviewers: [],
    review_comments: 1,
  });
});

test("single comments, replies and their reactions", async () => {
  const commit_id = (await maintainer.get("~/pulls/16")).head.sha;
  const first = (await maintainer("POST ~/pulls/16/comments", { ...onLine(5), commit_id })).json;
  const reply = (await contributor(`POST ~/pulls/16/comments/${first.id}/replies`, { body: "Phones" })).json;
  expect(reply).toMatchObject({ in_reply_to_id: first.id, line: 5 });
  expect((await maintainer(`POST ~/pulls/16/comments/${reply.id}/replies`, { body: "Ah" })).status).toBe(422);
  expect((await maintainer("POST ~/pulls/16/comments", { ...onLine(99), commit_id })).status).toBe(422);
  await maintainer("POST ~/pulls/16/comments", { path: "README.md", body: "Good", commit_id, subject_type: "file" });
  await maintainer(`POST ~/pulls/comments/${reply.id}/reactions`, { content: "+1" });
  expect(await maintainer.get("~/pulls/16/comments")).toMatchObject([
    {},
    { reactions: { "+1": 1 } },
    { subject_type: "file" },
  ]);
});

test("threads move with their lines, and are outdated once those change", async () => {
  const tax = (await maintainer("GET ~/contents/src/tax.js?ref=sales-tax", undefined, accept("raw"))).text;
  await commit(contributor, "sales-tax", {
    "src/tax.js": `// Tax\n${tax.replace("RATES[country]", "RATES[country] ?? 0")}`,
  });
  expect(await threads(17)).toMatchObject([
    { line: 2, isResolved: true, comments: { totalCount: 2 } },
    { line: null, isOutdated: true },
    { line: 7, isOutdated: false },
  ]);
  const outdated = (await maintainer.get("~/pulls/17/comments"))[1];
  expect([outdated.line, outdated.original_line]).toEqual([undefined, 5]);
});

test("GraphQL builds a review step by step, and resolves threads", async () => {
  const mutate = async (name: string, input: object, fields: string, client = maintainer) => {
    const type = `${name.charAt(0).toUpperCase()}${name.slice(1)}Input`;
    const { data, errors } = await client.graphql(
      `mutation($input: ${type}!) { ${name}(input: $input) { ${fields} } }`,
      { input },
    );
    return data[name] ?? errors[0].type;
  };
  const pullRequestId = (await maintainer.get("~/pulls/16")).node_id;
  const pullRequestReviewId = (await mutate("addPullRequestReview", { pullRequestId }, "pullRequestReview { id }"))
    .pullRequestReview.id;
  const add = (line: number) =>
    mutate("addPullRequestReviewThread", { pullRequestReviewId, ...onLine(line) }, "thread { id }");
  expect(await add(99)).toEqual({ thread: null });
  const threadId = (await add(5)).thread.id;
  const submitted = await mutate(
    "submitPullRequestReview",
    { pullRequestReviewId, event: "COMMENT" },
    "pullRequestReview { state }",
  );
  expect(submitted.pullRequestReview.state).toBe("COMMENTED");
  expect(await mutate("deletePullRequestReview", { pullRequestReviewId }, "clientMutationId")).toBe("UNPROCESSABLE");

  await mutate(
    "addPullRequestReviewThreadReply",
    { pullRequestReviewThreadId: threadId, body: "Phones" },
    "comment { id }",
    contributor,
  );
  expect(await mutate("resolveReviewThread", { threadId }, "thread { id }", outsider)).toBe("FORBIDDEN");
  await mutate("resolveReviewThread", { threadId }, "thread { id }", contributor);
  expect(await threads(16)).toMatchObject([{ isResolved: true, comments: { totalCount: 2 } }]);
  expect(await mutate("unresolveReviewThread", { threadId }, "thread { isResolved }")).toEqual({
    thread: { isResolved: false },
  });
});
