import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";
import { accept, commit } from "./edits.ts";

const { as } = useSandbox();
const [maintainer, contributor, outsider] = [as("maintainer"), as("contributor"), as("outsider")];
const pull = (number: number) => maintainer.get(`~/pulls/${number}`);
const open = (head: string, extra = {}) => contributor("POST ~/pulls", { title: "Work", head, base: "main", ...extra });

test("the built-in pull requests are in every state", async () => {
  const states = await Promise.all(
    [13, 14, 15, 16, 17, 18, 19].map(async (number) => (await pull(number)).mergeable_state),
  );
  expect(states).toEqual(["dirty", "behind", "unknown", "clean", "blocked", "draft", "blocked"]);
  expect(await pull(15)).toMatchObject({ merged: true, changed_files: 1, merged_by: { login: "maintainer" } });
  expect(await pull(16)).toMatchObject({ commits: 2, changed_files: 2, comments: 1 });
  expect(await maintainer.get("~/issues/8")).toMatchObject({ state: "closed", state_reason: "completed" });
  expect(await maintainer.get("~/pulls?head=outsider:fix-typo")).toMatchObject([
    { number: 19, head: { repo: { fork: true } } },
  ]);
  expect(await maintainer.get("~/pulls?state=closed")).toMatchObject([{ number: 15 }]);
  expect((await maintainer("GET ~/pulls/1")).status).toBe(404);
});

test("checks and statuses are reported apart", async () => {
  const { check_runs } = await maintainer.get("~/commits/sales-tax/check-runs?check_name=test");
  expect(check_runs).toMatchObject([{ conclusion: "failure" }]);
  expect(await maintainer.get("~/commits/changelog/status")).toMatchObject({ state: "pending", total_count: 0 });
  await maintainer(`POST ~/statuses/${(await pull(17)).head.sha}`, { context: "coverage", state: "success" });
  expect(await maintainer.get("~/commits/sales-tax/status")).toMatchObject({ state: "success", total_count: 1 });
  expect(await maintainer.get("~/commits/sales-tax/statuses")).toHaveLength(2);
});

test("opening needs commits, and one pull request for a branch", async () => {
  const reason = async (...args: Parameters<typeof open>) => JSON.stringify((await open(...args)).json.errors);
  expect(await reason("nowhere")).toContain('"field":"head"');
  expect(await reason("thousands")).toContain("No commits between");
  expect(await reason("euros")).toContain("already exists for acme:euros");
  const { status, json } = await open("feature/free-shipping");
  expect([status, json.number, json.additions]).toEqual([201, 20, 1]);
  const sha = await commit(contributor, "feature/free-shipping", { more: "x\n" });
  expect(await pull(20)).toMatchObject({ head: { sha }, commits: 2 });
  expect((await maintainer.get("~/pulls/20/commits")).at(-1).sha).toBe(sha);
  expect((await maintainer("GET ~/pulls/20", undefined, accept("v3.diff"))).text).toMatch(
    /^diff --git a\/more b\/more\n/,
  );
});

test.each([
  ["merge", 2, /^Merge pull request #16 from acme\/any-case-codes/],
  ["squash", 1, /^Accept discount codes in any case \(#16\)/],
  ["rebase", 1, /^Say so in the README$/],
])("merging by %s keeps both sides' work and closes the issue", async (merge_method, parents, message) => {
  await commit(maintainer, "main", { "meanwhile.txt": "x\n" });
  const { json } = await maintainer("PUT ~/pulls/16/merge", { merge_method, sha: (await pull(16)).head.sha });
  const head = await maintainer.get("~/commits/main");
  expect([head.sha, head.parents.length, head.commit.message]).toEqual([
    json.sha,
    parents,
    expect.stringMatching(message),
  ]);
  const { files } = await maintainer.get("~/compare/thousands...main");
  expect(files.map(({ filename }) => filename)).toEqual(["README.md", "meanwhile.txt", "src/discount.js"]);
  expect(await pull(16)).toMatchObject({ merged: true, merge_commit_sha: json.sha, changed_files: 2 });
  expect((await maintainer.get("~/issues/12")).state).toBe("closed");
  expect((await maintainer("GET ~/pulls/16/merge")).status).toBe(204);
});

test("merges that GitHub refuses change nothing", async () => {
  const before = await maintainer.get("~/git/ref/heads/main");
  const merge = async (client, number, body = {}) => (await client(`PUT ~/pulls/${number}/merge`, body)).status;
  expect([await merge(maintainer, 13), await merge(maintainer, 15), await merge(maintainer, 18)]).toEqual([
    405, 405, 405,
  ]);
  expect([await merge(maintainer, 16, { sha: before.object.sha }), await merge(outsider, 16)]).toEqual([409, 404]);
  expect((await contributor("PUT ~/pulls/17/merge")).json.message).toContain('"test" is failing');
  expect(await maintainer.get("~/git/ref/heads/main")).toEqual(before);
  expect(await merge(contributor, 16)).toBe(200);
});

test("updating a branch merges its base in", async () => {
  const update = async (number, body = {}) => (await maintainer(`PUT ~/pulls/${number}/update-branch`, body)).status;
  expect([await update(13), await update(16), await update(14, { expected_head_sha: "0".repeat(40) })]).toEqual([
    422, 422, 422,
  ]);
  expect(await update(14)).toBe(202);
  expect(await pull(14)).toMatchObject({ mergeable_state: "blocked", commits: 2, changed_files: 1 });
});

test("pull requests are edited, closed and reopened", async () => {
  const { json } = await maintainer("PATCH ~/pulls/14", {
    title: "New",
    base: "feature/free-shipping",
    state: "closed",
  });
  expect(json).toMatchObject({ title: "New", base: { ref: "feature/free-shipping" }, state: "closed", merged: false });
  expect((await maintainer("PATCH ~/issues/14", { state: "open" })).json.state).toBe("open");
  expect((await maintainer("PATCH ~/issues/15", { state: "open" })).status).toBe(422);
  await maintainer("DELETE ~/git/refs/heads/changelog");
  expect((await pull(14)).state).toBe("closed");
  expect((await maintainer("PATCH ~/pulls/14", { state: "open" })).status).toBe(422);
});

test("pushing a head to its base counts as a merge", async () => {
  await maintainer("PATCH ~/git/refs/heads/main", { sha: (await pull(16)).head.sha });
  expect(await pull(16)).toMatchObject({ merged: true, changed_files: 2 });
});

test("a pull request outlives its fork", async () => {
  await outsider("DELETE /repos/outsider/app");
  expect((await pull(19)).head.repo).toBeNull();
  expect(await maintainer.get("~/pulls/19/files")).toMatchObject([{ filename: "docs/guide.md" }]);
});

test("an oversized diff is refused, but its files can be listed", async () => {
  await commit(contributor, "wide", Object.fromEntries(Array.from({ length: 301 }, (_, i) => [`f/${i}`, `${i}\n`])));
  await open("wide");
  const { status, json } = await maintainer("GET ~/pulls/20", undefined, accept("diff"));
  expect([status, json.errors[0].code]).toEqual([406, "too_large"]);
  expect(await maintainer.get("~/pulls/20/files?per_page=100&page=4")).toHaveLength(1);
});

test("reviews are requested from collaborators, teams and Copilot", async () => {
  const request = (body) => contributor("POST ~/pulls/16/requested_reviewers", body);
  for (const login of ["contributor", "outsider"]) expect((await request({ reviewers: [login] })).status).toBe(422);
  await request({ reviewers: ["maintainer", "copilot-pull-request-reviewer[bot]"], team_reviewers: ["core"] });
  await contributor("DELETE ~/pulls/16/requested_reviewers", { reviewers: ["maintainer"] });
  expect(await maintainer.get("~/pulls/16/requested_reviewers")).toMatchObject({
    users: [{ login: "Copilot" }],
    teams: [{ slug: "core" }],
  });
});

test("GraphQL changes the draft state and links issues", async () => {
  const ready =
    "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { pullRequest { isDraft } } }";
  await maintainer.graphql(ready, { id: (await maintainer.get("~/issues/18")).node_id });
  expect((await pull(18)).draft).toBe(false);
  const { data } = await maintainer.graphql(`{ repository(owner: "acme", name: "app") {
    issue(number: 12) { closedByPullRequestsReferences(first: 5) { nodes { number state reviewDecision mergeStateStatus } } }
    pullRequests(first: 5, states: MERGED) { nodes { closingIssuesReferences(first: 5) { nodes { number } } } } } }`);
  expect(data.repository.issue.closedByPullRequestsReferences.nodes).toEqual([
    { number: 16, state: "OPEN", reviewDecision: "APPROVED", mergeStateStatus: "CLEAN" },
  ]);
  expect(data.repository.pullRequests.nodes).toEqual([{ closingIssuesReferences: { nodes: [{ number: 8 }] } }]);
});

test("assigning Copilot opens its draft", async () => {
  const { data } = await maintainer.graphql(`{ repository(owner: "acme", name: "app") { issue(number: 1) { id }
    suggestedActors(first: 1, capabilities: CAN_BE_ASSIGNED) { nodes { login ... on Bot { id } } } } }`);
  const [agent] = data.repository.suggestedActors.nodes;
  expect(agent.login).toBe("copilot-swe-agent");
  const assigned = await maintainer.graphql(
    `mutation($input: ReplaceActorsForAssignableInput!) { replaceActorsForAssignable(input: $input) { assignable { ... on Issue {
      timelineItems(first: 5, itemTypes: [CROSS_REFERENCED_EVENT]) { nodes { ... on CrossReferencedEvent { source { ... on PullRequest { number } } } } } } } } }`,
    {
      input: {
        assignableId: data.repository.issue.id,
        actorIds: [agent.id],
        agentAssignment: { baseRef: "euros", customInstructions: "Add a test" },
      },
    },
  );
  expect(assigned.data.replaceActorsForAssignable.assignable.timelineItems.nodes).toEqual([{ source: { number: 20 } }]);
  expect(await pull(20)).toMatchObject({
    draft: true,
    base: { ref: "euros" },
    body: expect.stringContaining("Add a test"),
  });
  expect((await maintainer.get("~/issues/1")).assignees).toMatchObject([{ login: "Copilot", type: "Bot" }]);
});
