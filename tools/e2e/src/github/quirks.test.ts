import { describe, expect, test } from "vitest";
import { scenarioWith } from "../harness/elsewhere.ts";
import { APP, useHub } from "../harness/hub.ts";
import { pull } from "../harness/pulls.ts";

const BOTS = ["github-actions[bot]", "copilot-pull-request-reviewer[bot]"];
const base = scenarioWith({ standsFor: "github.com", issuesPerMinute: 1 });
const hub = await useHub({
  scenario: {
    ...base,
    users: [...base.users, { login: BOTS[0] }, { login: "github-actions" }, { login: "copilot" }],
    repositories: [
      ...base.repositories,
      {
        name: "acme/site",
        commits: [{ message: "Start", files: { "AGENTS.md": "Old\n", "CLAUDE.md": { symlink: "AGENTS.md" } } }],
        issues: [{ title: "It crashes", comments: [{ body: "The log says ENOSPC" }] }],
        pulls: [
          {
            title: "Change",
            head: "change",
            commits: [{ message: "Change", files: { "AGENTS.md": "One\nTwo\nThree\n" } }],
            reviews: [...BOTS, "github-actions", "copilot"].map((author) => ({
              author,
              state: "commented",
              threads: [{ path: "AGENTS.md", line: 1, body: `By ${author}` }],
            })),
          },
        ],
      },
    ],
  },
});

const SITE = { owner: "acme", repo: "site" };

describe("an issue search", () => {
  const search = (args) => hub.call("search_issues", { ...SITE, query: "ENOSPC", ...args });

  test("goes by words unless asked, and says which kind ran", async () => {
    expect(await search()).toMatchObject({ total: 1, search_type: "lexical" });
    expect(await search({ search_type: "semantic" })).toMatchObject({ total: 0, search_type: "semantic" });
    expect(await search({ search_type: "hybrid" })).toMatchObject({ total: 1, search_type: "hybrid" });
  });

  test("says when GitHub has fallen back to words", async () => {
    expect(await search({ query: "is:open", search_type: "semantic" })).toMatchObject({
      search_type: "lexical",
      warnings: [expect.stringContaining("did not run a semantic search")],
    });
  });
});

test("a symlink gives its target's text as it is now, while a file is still served from the cache", async () => {
  const read = (path) => hub.call("get_file_contents", { ...SITE, path });
  await read("CLAUDE.md");
  const { sha } = await read("AGENTS.md");
  await read("AGENTS.md");
  expect(hub.sandbox.journal.findLast(({ path }) => path.endsWith("/AGENTS.md")).status).toBe(304);

  await hub.github("PUT /repos/acme/site/contents/AGENTS.md", { message: "Edit", sha, content: btoa("New\n") });
  expect(await read("CLAUDE.md")).toMatchObject({ content: "New\n" });
});

test("an empty tag is not cached", async () => {
  hub.sandbox.inject({ route: "/notifications", times: 1, headers: { etag: 'W/""' } });
  const conditions = [];
  hub.sandbox.inject({
    route: "/notifications",
    rewrite: (json, { headers }) => (conditions.push(headers["if-none-match"]), json),
  });
  await hub.call("list_notifications");
  await hub.call("list_notifications");
  expect(conditions).toEqual([undefined]);
});

test("lockdown keeps the threads of Actions and Copilot, and not those of users with their names", async () => {
  const agent = await hub.connect({ lockdown: true });
  const { items } = await agent.call("pull_request_read", { ...SITE, pullNumber: 2, method: "get_review_comments" });
  expect(items.flatMap(({ comments }) => comments).map(({ author }) => author)).toEqual(BOTS);
});

test("the preview of a pending review has its comments' lines", async () => {
  const comments = [
    { path: "AGENTS.md", start_line: 2, line: 3, body: "A range" },
    { path: "AGENTS.md", line: 1, side: "LEFT", body: "The old line" },
  ];
  await hub.github("POST /repos/acme/site/pulls/2/reviews", { comments });
  const args = { ...SITE, pullNumber: 2, method: "submit_pending", event: "COMMENT", confirm: false };
  expect((await hub.call("pull_request_review_write", args)).preview.change.after).toMatchObject({
    '1. "AGENTS.md:2-3"': "A range",
    '2. "AGENTS.md:1 (old file)"': "The old line",
  });
});

test("an issue that was submitted too quickly is rate limited, and the next one is not sent", async () => {
  const agent = await hub.connect();
  const open = async (title) => (await agent.confirmed("issue_write", { ...SITE, method: "create", title })).value;
  expect(await open("One")).toMatchObject({ written: true });
  for (const title of ["Two", "Three"]) expect(await open(title)).toMatchObject({ error: { code: "rate_limited" } });
  expect(hub.mutations()).toHaveLength(2);
});

describe("a pull request from a fork that the caller cannot push to", () => {
  const args = { ...APP, title: "Theirs", head: "outsider:theirs", base: "main" };
  async function branchOff() {
    const { object } = await hub.github("GET /repos/outsider/app/git/ref/heads/main");
    await hub.github("POST /repos/outsider/app/git/refs", { ref: "refs/heads/theirs", sha: object.sha }, "outsider");
    await hub.github(
      "PUT /repos/outsider/app/contents/new.txt",
      { branch: "theirs", message: "Add", content: "" },
      "outsider",
    );
  }

  test("opens, without letting maintainers push", async () => {
    await branchOff();
    expect(await hub.write("create_pull_request", args)).toMatchObject({
      written: true,
      warnings: [expect.stringContaining("Maintainers cannot push")],
    });
  });

  test("is refused if that was asked for", async () => {
    await branchOff();
    const { hint } = await hub.fail("create_pull_request", { ...args, maintainer_can_modify: true, confirm: true });
    expect(hint).toContain("without `maintainer_can_modify`");
  });
});

test("a reply that trickles ends at the deadline", async () => {
  const agent = await hub.connect({ patience: { deadlineMs: 1500 } });
  hub.sandbox.inject({ route: "/repos/{owner}/{repo}/pulls/{pull_number}", connection: "trickle" });
  expect(await agent.fail("pull_request_read", { ...pull(16), method: "get" })).toMatchObject({
    code: "unavailable",
    message: expect.stringContaining("no whole reply within 1.5 s"),
  });
});

test("pages and renames lead on at the API's own address", async () => {
  expect(hub.sandbox.host.rest).not.toContain(hub.sandbox.url);
  const pages = await hub.pages("list_pull_requests", { owner: "acme", repo: "cart", perPage: 2 });
  expect(pages.flatMap(({ items }) => items)).toEqual((await hub.call("list_pull_requests", APP)).items);
});
