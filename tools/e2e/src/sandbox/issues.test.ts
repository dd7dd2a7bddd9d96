import { expect, test } from "vitest";
import { useSandbox } from "./client.ts";

const { as } = useSandbox();
const [maintainer, outsider] = [as("maintainer"), as("outsider")];
const numbers = async (path: string) => (await maintainer.get(path)).map((issue) => issue.number);
const idOf = async (number: number) => (await maintainer.get(`~/issues/${number}`)).id;
const inApp = async (fields: string) =>
  (await maintainer.graphql(`{ repository(owner: "acme", name: "app") { ${fields} } }`)).data.repository;

test("issue 1 is the open bug report", async () => {
  expect(await maintainer.get("~/issues/1")).toMatchObject({
    state: "open",
    user: { login: "outsider" },
    author_association: "NONE",
    labels: [{ name: "bug" }],
    type: { name: "Bug" },
    milestone: { title: "v1.2" },
    comments: 3,
    reactions: { "+1": 2, total_count: 2 },
    issue_field_values: [{ single_select_option: { name: "High" } }, { value: 1 }],
  });
  expect((await maintainer.get("~/issues/10")).user).toBeNull();
});

test.each([
  ["labels=documentation,Good First Issue", [6]],
  ["assignee=contributor&direction=asc", [4, 9]],
  ["type=Task&state=closed", [3]],
  ["mentioned=contributor", [7]],
  ["creator=outsider&milestone=*", [1]],
  ["issue_field_values=priority:High", [1]],
  ["sort=comments&per_page=1", [1]],
  ["since=2999-01-01T00:00:00Z", []],
])("lists issues by %s", async (query, expected) => {
  expect(await numbers(`~/issues?${query}`)).toEqual(expected);
});

test("creating an issue sets its metadata, and makes unknown labels", async () => {
  const wanted = { title: "New", labels: ["BUG", "fresh"], assignees: ["contributor"], milestone: 2, type: "task" };
  const { status, json } = await maintainer("POST ~/issues", { ...wanted, parent_issue_id: await idOf(2) });
  expect(status).toBe(201);
  expect(json).toMatchObject({
    labels: [{ name: "bug" }, { name: "fresh" }],
    assignee: { login: "contributor" },
    type: { name: "Task" },
  });
  expect((await maintainer.get("~/labels/fresh")).color).toBe("ededed");
  expect((await maintainer.get(`~/issues/${json.number}/parent`)).number).toBe(2);
  expect((await outsider("POST ~/issues", wanted)).json).toMatchObject({
    labels: [],
    assignees: [],
    milestone: null,
    type: null,
  });
});

test.each([
  { title: " " },
  { assignees: ["nobody"] },
  { milestone: 99 },
  { type: "Epic" },
  { body: "x".repeat(65_537) },
])("refuses bad values whole (%#)", async (fields) => {
  const before = await maintainer.get("~/issues");
  for (const request of ["POST ~/issues", "PATCH ~/issues/1"]) {
    const { status, json } = await maintainer(request, { title: "Changed", ...fields });
    expect([status, json.errors.length]).toEqual([422, 1]);
  }
  expect(await maintainer.get("~/issues")).toEqual(before);
});

test("the limit on bodies counts characters", async () => {
  expect((await maintainer("POST ~/issues/1/comments", { body: "😀".repeat(65_536) })).status).toBe(201);
});

test("an update changes only what it names", async () => {
  const { json } = await maintainer("PATCH ~/issues/1", { labels: [], milestone: null, state_reason: "not_planned" });
  expect(json).toMatchObject({
    labels: [],
    milestone: null,
    state_reason: null,
    type: { name: "Bug" },
    assignees: [{}],
  });
  const duplicate = { state: "closed", state_reason: "duplicate", duplicate_issue_id: await idOf(2) };
  expect((await maintainer("PATCH ~/issues/1", duplicate)).json.closed_by.login).toBe("maintainer");
  expect((await inApp("issue(number: 1) { duplicateOf { number } }")).issue.duplicateOf.number).toBe(2);
  expect((await outsider("PATCH ~/issues/1", { state: "open", labels: ["bug"] })).json).toMatchObject({
    state_reason: "reopened",
    labels: [],
  });
});

test("labels and assignees are added and removed one by one", async () => {
  expect((await maintainer("POST ~/issues/1/labels", { labels: ["question", "bug"] })).json).toHaveLength(2);
  expect((await maintainer("DELETE ~/issues/1/labels/bug")).json).toMatchObject([{ name: "question" }]);
  expect((await maintainer("DELETE ~/issues/1/labels/bug")).status).toBe(404);
  expect((await outsider("POST ~/issues/1/labels", { labels: ["bug"] })).status).toBe(403);
  expect(
    (await maintainer("POST ~/issues/2/assignees", { assignees: ["contributor", "outsider"] })).json.assignees,
  ).toHaveLength(1);
  expect((await maintainer("DELETE ~/issues/2/assignees", { assignees: ["contributor"] })).json.assignees).toEqual([]);
});

test("comments and reactions", async () => {
  const { json: comment } = await outsider("POST ~/issues/2/comments", { body: "Yen, please" });
  const react = () => maintainer(`POST ~/issues/comments/${comment.id}/reactions`, { content: "eyes" });
  expect([(await react()).status, (await react()).status]).toEqual([201, 200]);
  expect(await maintainer.get("~/issues/2/comments")).toMatchObject([{ body: "Yen, please", reactions: { eyes: 1 } }]);
  expect((await maintainer(`GET /repos/acme/internal/issues/comments/${comment.id}`)).status).toBe(404);
  expect((await outsider("POST ~/issues/10/comments", { body: "Locked?" })).status).toBe(403);
  expect(await maintainer.get("~/issues/1/reactions?content=%2B1")).toHaveLength(2);
});

test("sub-issues keep their order, have one parent and make no circle", async () => {
  const add = async (parent: number, child: number, extra = {}) =>
    (await maintainer(`POST ~/issues/${parent}/sub_issues`, { sub_issue_id: await idOf(child), ...extra })).status;
  expect((await maintainer.get("~/issues/2")).sub_issues_summary).toEqual({
    total: 3,
    completed: 1,
    percent_completed: 33,
  });
  expect([await add(2, 9), await add(1, 9), await add(9, 2), await add(1, 4, { replace_parent: true })]).toEqual([
    201, 422, 422, 201,
  ]);
  await maintainer("PATCH ~/issues/2/sub_issues/priority", { sub_issue_id: await idOf(9), before_id: await idOf(3) });
  await maintainer("DELETE ~/issues/2/sub_issue", { sub_issue_id: await idOf(5) });
  expect(await numbers("~/issues/2/sub_issues")).toEqual([9, 3]);
  expect((await maintainer("POST ~/issues/2/sub_issues", { sub_issue_id: 6 })).status).toBe(404);
});

test("issue fields take only values of their type", async () => {
  const [priority, estimate] = await maintainer.get("/orgs/acme/issue-fields");
  const set = (field, value) =>
    maintainer("POST ~/issues/1/issue-field-values", { issue_field_values: [{ field_id: field.id, value }] });
  expect((await set(priority, "low")).json).toMatchObject([{ value: "Low" }, { value: 1 }]);
  expect([(await set(priority, "Never")).status, (await set(estimate, "two")).status]).toEqual([422, 422]);
  expect((await maintainer(`DELETE ~/issues/1/issue-field-values/${estimate.id}`)).status).toBe(204);
  expect(await maintainer.get("~/issues/1/issue-field-values")).toHaveLength(1);
});

test("GraphQL sees the same issues", async () => {
  const { issues, issue, label, issueFields } = await inApp(`
    issues(first: 9, states: OPEN, labels: ["question", "enhancement"], orderBy: { field: CREATED_AT, direction: DESC },
           filterBy: { issueFieldValues: [{ fieldName: "priority", singleSelectOptionValue: "Low" }] }) {
      nodes { number state author { login } labels(first: 5) { nodes { name } }
        issueFieldValues(first: 5) { nodes {
          ... on IssueFieldSingleSelectValue { name field { ... on IssueFieldSingleSelect { name } } }
          ... on IssueFieldTextValue { value } } } } }
    issue(number: 4) { parent { number subIssuesSummary { total } } }
    label(name: "bug") { color }
    issueFields(first: 1) { nodes { ... on IssueFieldSingleSelect { dataType options { name color } } } }`);
  expect(issues.nodes).toMatchObject([
    {
      number: 9,
      state: "OPEN",
      issueFieldValues: { nodes: [{ name: "Low", field: { name: "Priority" } }, { value: "The corner shop" }] },
    },
  ]);
  expect([issue.parent.subIssuesSummary.total, label.color, issueFields.nodes[0].options.length]).toEqual([
    3,
    "d73a4a",
    3,
  ]);
});

test("GraphQL closes and reopens, for those who may", async () => {
  const id = (await maintainer.get("~/issues/2")).node_id;
  const close =
    "mutation($id: ID!) { closeIssue(input: { issueId: $id, stateReason: NOT_PLANNED }) { issue { stateReason } } }";
  expect((await outsider.graphql(close, { id })).errors[0].type).toBe("FORBIDDEN");
  expect((await maintainer.graphql(close, { id })).data.closeIssue.issue.stateReason).toBe("NOT_PLANNED");
  await maintainer.graphql("mutation($id: ID!) { reopenIssue(input: { issueId: $id }) { clientMutationId } }", { id });
  expect((await maintainer.get("~/issues/2")).state).toBe("open");
});

test("labels, milestones and issue types are listed", async () => {
  expect(await maintainer.get("~/labels")).toHaveLength(6);
  expect(await maintainer.get("~/milestones")).toMatchObject([{ title: "v1.2", due_on: "2026-03-31T00:00:00Z" }]);
  expect((await maintainer.get("~/milestones/1")).state).toBe("closed");
  expect(await maintainer.get("~/issue-types")).toEqual(await maintainer.get("/orgs/acme/issue-types"));
});
