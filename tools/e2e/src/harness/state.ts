import { isObject, type JsonObject, mapValues } from "@hubward/core/internal";
import type { Hub } from "./hub.ts";

/** What the scenario's user can see of the sandbox, fact by fact: `{"acme/app#7 title": "Typo"}`. It has no times. */
export type State = Record<string, string>;

type Fact = [name: string, value: unknown];

const CONVERSATIONS = `query ($owner: String!, $name: String!) { repository(owner: $owner, name: $name) {
  discussions(first: 50) { nodes { number comments(first: 50) { nodes {
    id body isAnswer replies(first: 50) { nodes { id body isAnswer } } } } } }
  pullRequests(first: 50) { nodes { number mergeQueueEntry { position }
    reviewThreads(first: 50) { nodes { id isResolved path line comments(first: 50) { nodes { fullDatabaseId state body } } } } } }
} }`;

const PROJECTS = `query ($owner: String!) { organization(login: $owner) { projectsV2(first: 20) { nodes { number title
  views(first: 20) { nodes { name layout filter
    configuration { visibleFields(first: 50) { nodes { ... on ProjectV2FieldCommon { name } } } } } }
  statusUpdates(first: 20) { nodes { id status body startDate targetDate } }
} } } }`;

/** Reads the sandbox through its API: these repositories, their owners' projects, and what is the user's own. */
export async function readState(hub: Hub, repositories = ["acme/app"]): Promise<State> {
  const owners = new Set(repositories.map((name) => name.replace(/\/.*/, "")));
  const facts = await gather([
    ...repositories.map((name) => readRepository(hub, name)),
    ...[...owners].map((owner) => readProjects(hub, owner)),
    readAccount(hub),
  ]);
  const present = facts.filter(([, value]) => value != null && value !== "");
  return mapValues(Object.fromEntries(present), (value) => JSON.stringify(value));
}

/** The facts that are not the same in both, each with its two values. */
export function compareStates(before: State, after: State): Record<string, [string | undefined, string | undefined]> {
  const names = Object.keys({ ...before, ...after }).filter((name) => before[name] !== after[name]);
  return Object.fromEntries(names.map((name) => [name, [before[name], after[name]]]));
}

async function readRepository(hub: Hub, name: string): Promise<Fact[]> {
  const root = `/repos/${name}`;
  const [owner, repo] = name.split("/");
  const named = (kind: string, key: string, members: string[]) => (row: JsonObject) =>
    membersOf(`${name} ${kind} ${String(row[key])}`, row, members);
  const [conversations, latest, subscription] = await Promise.all([
    hub.github("POST /graphql", { query: CONVERSATIONS, variables: { owner, name: repo } }),
    readIfThere(hub, `${root}/releases/latest`),
    readIfThere(hub, `${root}/subscription`),
  ]);
  return gather([
    [[`${name} latest release`, at(latest, "tag_name")], ...subscriptionFacts(name, subscription)],
    nodesAt(conversations, "data.repository.discussions").flatMap((discussion) => discussionFacts(name, discussion)),
    nodesAt(conversations, "data.repository.pullRequests").flatMap((pull) => threadFacts(name, pull)),
    each(hub, `${root}/issues?state=all`, (issue) => readIssue(hub, name, issue)),
    each(hub, `${root}/labels`, named("label", "name", ["color", "description"])),
    each(
      hub,
      `${root}/milestones?state=all`,
      named("milestone", "number", ["title", "description", "state", "due_on"]),
    ),
    each(hub, `${root}/releases`, named("release", "id", ["tag_name", "name", "body", "draft", "prerelease"])),
    each(hub, `${root}/tags`, named("tag", "name", ["commit.sha"])),
    // A commit is undone by another, so a branch is known by its files.
    each(hub, `${root}/branches`, async (branch) => {
      const tree = await hub.github(`GET ${root}/git/trees/${String(at(branch, "commit.sha"))}?recursive=1`);
      const files = rowsOf(at(tree, "tree")).filter(({ type }) => type !== "tree");
      return files.map(({ path, mode, sha }): Fact => [`${name}@${String(branch.name)}:${String(path)}`, [mode, sha]]);
    }),
  ]);
}

function readIssue(hub: Hub, repository: string, issue: JsonObject): Promise<Fact[]> {
  const name = `${repository}#${String(issue.number)}`;
  const path = `/repos/${repository}/issues/${String(issue.number)}`;
  const has = (count: string): boolean => Number(at(issue, count)) > 0;
  // GitHub has no way back to an issue that was never closed.
  const reason = issue.state_reason === "reopened" ? null : issue.state_reason;
  return gather([
    [
      ...membersOf(name, issue, ["title", "body", "state", "milestone.number", "type.name", "locked"]),
      [`${name} author`, at(issue, "user.login")],
      [`${name} state_reason`, reason],
      ...setOf(`${name} label`, issue.labels, "name"),
      ...setOf(`${name} assignee`, issue.assignees, "login"),
      ...rowsOf(issue.issue_field_values).map((field): Fact => [
        `${name} field ${String(field.issue_field_name)}`,
        field.value,
      ]),
      ...reactionFacts(name, issue),
    ],
    has("comments") ? each(hub, `${path}/comments`, (comment) => commentFacts(`${name} comment`, comment)) : [],
    has("sub_issues_summary.total") ? readNumbers(hub, `${name} sub-issues`, `${path}/sub_issues`) : [],
    issue.pull_request ? [] : readNumbers(hub, `${name} blockers`, `${path}/dependencies/blocked_by`),
    issue.pull_request
      ? readPull(hub, name, path.replace("/issues/", "/pulls/"))
      : each(hub, `${path}/artifacts`, (row) =>
          membersOf(`${name} artifact ${String(row.number)}`, row, ["name", "body"]),
        ),
  ]);
}

async function readPull(hub: Hub, name: string, path: string): Promise<Fact[]> {
  const pull = await hub.github(`GET ${path}`);
  const artifacts = `/repositories/${String(at(pull, "base.repo.id"))}/pulls/${String(at(pull, "number"))}/artifacts`;
  return gather([
    membersOf(name, pull, ["draft", "merged", "base.ref", "maintainer_can_modify", "auto_merge.merge_method"]),
    setOf(`${name} reviewer`, at(pull, "requested_reviewers"), "login"),
    setOf(`${name} reviewer`, at(pull, "requested_teams"), "slug"),
    each(hub, `${path}/reviews`, (review) => {
      const id = review.state === "PENDING" ? "pending" : String(review.id);
      return membersOf(`${name} review ${id}`, review, ["state", "body"]);
    }),
    Number(at(pull, "review_comments")) > 0
      ? each(hub, `${path}/comments`, (comment) =>
          reactionFacts(`${name} review comment ${String(comment.id)}`, comment),
        )
      : [],
    each(hub, `${artifacts}?commit_oid=all`, (row) => [
      [`${name} artifact ${String(row.name)} ${String(row.commit_oid)}`, row.body],
    ]),
  ]);
}

async function readProjects(hub: Hub, owner: string): Promise<Fact[]> {
  const projects = nodesAt(
    await hub.github("POST /graphql", { query: PROJECTS, variables: { owner } }),
    "data.organization.projectsV2",
  );
  return gather(
    projects.map(async (project) => {
      const name = `project ${owner}/${String(project.number)}`;
      const path = `/orgs/${owner}/projectsV2/${String(project.number)}`;
      const fields = rowsOf(await hub.github(`GET ${path}/fields?per_page=100`));
      const own = fields.filter(({ data_type }) =>
        /^(text|number|date|single_select|iteration)$/.test(String(data_type)),
      );
      return gather([
        [[`${name} title`, project.title], ...setOf(`${name} field`, fields, "name")],
        nodesAt(project, "views").map((view): Fact => [`${name} view ${String(view.name)}`, view]),
        nodesAt(project, "statusUpdates").map((update): Fact => [`${name} update ${String(update.id)}`, update]),
        each(hub, `${path}/items?fields=${own.map(({ id }) => id).join(",")}`, (item) => {
          const itemName = `${name} item ${String(at(item, "content.node_id"))}`;
          return [
            [itemName, true],
            ...rowsOf(item.fields).map((field): Fact => [`${itemName} value ${String(field.name)}`, field.value]),
          ];
        }),
      ]);
    }),
  );
}

function readAccount(hub: Hub): Promise<Fact[]> {
  return gather([
    each(hub, "/user/starred", ({ full_name }) => [[`${String(full_name)} starred`, true]]),
    each(hub, "/gists", async ({ id }) => {
      const [name, gist] = [`gist ${String(id)}`, await hub.github(`GET /gists/${String(id)}`)];
      const files = rowsOf(Object.values(at(gist, "files") ?? {}));
      return [
        ...membersOf(name, gist, ["description"]),
        ...files.map((file): Fact => [`${name} file ${String(file.filename)}`, file.content]),
      ];
    }),
    each(hub, "/notifications?all=true", async ({ id }) =>
      subscriptionFacts(
        `notification ${String(id)}`,
        await readIfThere(hub, `/notifications/threads/${String(id)}/subscription`),
      ),
    ),
  ]);
}

function discussionFacts(repository: string, discussion: JsonObject): Fact[] {
  const name = `${repository} discussion ${String(discussion.number)}`;
  const comments = nodesAt(discussion, "comments").flatMap((comment) => [comment, ...nodesAt(comment, "replies")]);
  return [
    [`${name} answer`, comments.find(({ isAnswer }) => isAnswer)?.id],
    ...comments.map(({ id, body }): Fact => [`${name} comment ${String(id)} body`, body]),
  ];
}

function threadFacts(repository: string, pull: JsonObject): Fact[] {
  const name = `${repository}#${String(pull.number)}`;
  const threads = nodesAt(pull, "reviewThreads").flatMap((thread): Fact[] => {
    const comments = nodesAt(thread, "comments");
    // Nobody else knows the ids of what is pending, so that goes by its place.
    if (comments[0]?.state === "PENDING")
      return [
        [`${name} review pending at ${String(thread.path)}:${String(thread.line)}`, comments.map(({ body }) => body)],
      ];
    return [
      [`${name} thread ${String(thread.id)} resolved`, thread.isResolved],
      ...comments.map(({ fullDatabaseId: id, body }): Fact => [`${name} review comment ${String(id)} body`, body]),
    ];
  });
  return [[`${name} queued`, pull.mergeQueueEntry && true], ...threads];
}

function commentFacts(kind: string, comment: JsonObject): Fact[] {
  const name = `${kind} ${String(comment.id)}`;
  return [[`${name} body`, comment.body], ...reactionFacts(name, comment)];
}

function reactionFacts(name: string, { reactions }: JsonObject): Fact[] {
  return Object.entries(reactions ?? {})
    .filter(([content, count]) => content !== "total_count" && Number(count) > 0)
    .map(([content, count]) => [`${name} reaction ${content}`, count]);
}

function subscriptionFacts(name: string, subscription: unknown): Fact[] {
  return [[`${name} subscription`, ["ignored", "subscribed"].find((member) => at(subscription, member))]];
}

async function readNumbers(hub: Hub, name: string, path: string): Promise<Fact[]> {
  const rows = rowsOf(await hub.github(`GET ${path}?per_page=100`));
  return [[name, rows.map(({ number }) => number).join()]];
}

function readIfThere(hub: Hub, path: string): Promise<unknown> {
  return hub.github(`GET ${path}`).catch((error: unknown) => {
    if (!String(error).includes("answered 404")) throw error;
  });
}

/** The facts of every row of a list. */
async function each(
  hub: Hub,
  path: string,
  read: (row: JsonObject) => Fact[] | Promise<Fact[]>,
  page = 1,
): Promise<Fact[]> {
  const reply = await hub.github(
    `GET ${path}${path.includes("?") ? "&" : "?"}per_page=100${page > 1 ? `&page=${page}` : ""}`,
  );
  // A few lists come inside an object.
  const rows = rowsOf(isObject(reply) ? Object.values(reply).find(Array.isArray) : reply);
  return gather([...rows.map(read), rows.length === 100 ? each(hub, path, read, page + 1) : []]);
}

async function gather(parts: (Fact[] | Promise<Fact[]>)[]): Promise<Fact[]> {
  return (await Promise.all(parts.map(async (part) => part))).flat();
}

function membersOf(name: string, thing: unknown, paths: string[]): Fact[] {
  return paths.map((path) => [`${name} ${path}`, at(thing, path)]);
}

function setOf(name: string, rows: unknown, member: string): Fact[] {
  return rowsOf(rows).map((row) => [`${name} ${String(row[member])}`, true]);
}

function nodesAt(value: unknown, path: string): JsonObject[] {
  const errors = at(value, "errors");
  if (errors) throw new Error(JSON.stringify(errors));
  return rowsOf(at(value, `${path}.nodes`));
}

function rowsOf(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

function at(value: unknown, path: string): unknown {
  return path.split(".").reduce((parent, name) => (isObject(parent) ? parent[name] : undefined), value);
}
