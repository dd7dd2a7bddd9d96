import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ confirm: "none" });
const read = (tool, args) => hub.call(tool, { ...APP, ...args });
const LINK = "https://github.com/acme/app";
const NOWHERE = { owner: undefined, repo: undefined };
const push = (branch, ...paths) => ({ branch, message: "m", files: paths.map((path) => ({ path, content: "a" })) });

test.for([
  ["list_issues", { repo: `${LINK}?tab=readme-ov-file#usage` }, {}],
  ["list_issues", { owner: "github.com/acme" }, {}],
  ["list_issues", { sort: "updated", order: "ascending" }, { orderBy: "UPDATED_AT", direction: "ASC" }],
  ["list_pull_requests", { sort: "updated_at", state: "opened" }, { sort: "updated", state: "open" }],
  ["list_pull_requests", { base: "acme:refs/heads/main" }, { base: "main" }],
  ["list_commits", { since: "Jan 6, 2026", until: "6 January 2026" }, { since: "2026-01-06", until: "2026-01-06" }],
  ["get_issue", { issue_number: `${LINK}/issues/1?notification_referrer_id=x#issue-7` }, { issue_number: 1 }],
  ["get_pull_request", { pullNumber: `${LINK}/pull/16/changes#diff-1a2bR3` }, { pullNumber: 16 }],
  ["get_dependabot_alert", { alertNumber: "#1" }, { alertNumber: 1 }],
  ["get_label", { name: " bug " }, { name: "bug" }],
  ["search_issues", { query: "author:@contributor" }, { query: "author:contributor" }],
  ["search_pull_requests", { query: "base:refs/heads/main" }, { query: "base:main" }],
  ["search_code", { query: "total path:./src" }, { query: "total path:src" }],
  ["search_commits", { ...NOWHERE, query: "cart author:@maintainer" }, { ...NOWHERE, query: "cart author:maintainer" }],
])("%s with %j gives the answer of its clean form", async ([tool, spelt, clean]) => {
  const expected = await read(tool, clean);
  expect(expected.items).not.toEqual([]);
  expect(await read(tool, spelt)).toEqual(expected);
});

test("what a list gives as a link or as a list can be given back", async () => {
  const [gist] = (await hub.call("list_gists")).items;
  expect(await hub.call("get_gist", { gist_id: `https://gist.github.com/maintainer/${gist.id}` })).toMatchObject({
    id: gist.id,
  });
  const [{ number }] = (await read("list_discussions")).items;
  expect(await hub.call("get_discussion", { discussionNumber: `${LINK}/discussions/${number}` })).toMatchObject({
    number,
  });
  const { items } = await read("list_secret_scanning_alerts");
  expect(
    (await read("list_secret_scanning_alerts", { secret_type: [items[0].secret_type, "other"] })).items,
  ).toContainEqual(items[0]);
});

test.for([
  ["list_issues", { author: "Mona Maintainer" }, "must be a login, not a name"],
  ["list_pull_requests", { author: "mona@example.com" }, "must be a login, not a name"],
  ["list_issues", { assignee: "maintainer,contributor" }, "must be one login"],
  ["issue_write", { method: "update", issue_number: 1, assignees: ["Mona Maintainer"] }, "must be a login"],
  ["add_issue_comment", { issue_number: `${LINK}/issues/1#issuecomment-5`, reaction: "+1" }, "links to a comment"],
  ["list_pull_requests", { base: "outsider:main" }, "`base` disagrees"],
  ["list_code_scanning_alerts", { ref: "origin/main" }, "Did you mean main?"],
  ["compare_refs", { base: "origin/main", head: "main" }, "Did you mean main?"],
  ["create_pull_request", { title: "t", head: "gift-cards", base: "Main" }, "Did you mean main?"],
  ["create_pull_request", { title: "t", head: "heads/gift-cards", base: "main" }, "Did you mean gift-cards?"],
  ["update_pull_request", { pullNumber: 16, base: "origin/main" }, "Did you mean main?"],
  ["actions_list", { method: "list_workflow_runs", branch: "main" }, "it goes in `workflow_runs_filter`"],
  ["list_global_security_advisories", { ...NOWHERE, published: "last week" }, "must be a date or a range"],
  ["create_repository", { ...NOWHERE, name: "acme/new" }, "goes in `organization`"],
  ["get_file_contents", { path: "src/cart.js:3" }, '"near_paths":["src/cart.js"]'],
  ["push_files", push("mian", "a.txt"), "Did you mean main?"],
  ["push_files", push("v1.0.0", "a.txt"), "is a tag, not a branch"],
  ["push_files", push("side", "C:/work/app/a.txt"), "is one on your machine"],
  ["push_files", push("side", "~/app/a.txt"), "is one on your machine"],
  ["push_files", push("side", "`src/cart.js`"), "is in quotation marks"],
])("%s with %j is refused with its cause", async ([tool, args, cause]) => {
  expect(JSON.stringify(await hub.fail(tool, { ...APP, ...args }))).toContain(cause);
  expect(hub.mutations()).toEqual([]);
});

describe("a warning names the likely slip", () => {
  const DRY = { confirm: false };
  const many = Array.from({ length: 12 }, (_, i) => `new${i}/a.txt`);
  test.for([
    ["list_commits", { path: "cart.js" }, "Did you mean src/cart.js?"],
    ["list_commits", { path: "src/*.js" }, "is no glob"],
    ["get_repository_tree", { path_filter: "*.js", recursive: true }, "No path starts with"],
    ["get_repository_tree", { path_filter: "Src/" }, "No path starts with"],
    ["push_files", { ...push("side", "readme.md"), ...DRY }, "beside README.md"],
    ["push_files", { ...push("side", "Src/a.js"), ...DRY }, "Src is made beside src"],
    ["push_files", { ...push("side", ...many, "src/Cart.js"), ...DRY }, "beside src/cart.js"],
    ["push_files", { ...push("side", "/home/me/app/src/cart.js"), ...DRY }, "src/cart.js stays as it is"],
    ["create_release", { tag: "1.0.0", ...DRY }, "a new tag beside v1.0.0"],
    ["create_release", { tag: "refs/heads/v9", ...DRY }, "Git can confuse"],
    ["issue_write", { method: "update", issue_number: 1, remove_labels: "bugs" }, 'Did you mean "bug"?'],
    [
      "issue_write",
      { method: "update", issue_number: 2, state: "closed", ...DRY },
      "Sub-issues of #2 that are still open",
    ],
  ])("in %s with %j", async ([tool, args, warning]) => {
    expect(String((await read(tool, args)).warnings)).toContain(warning);
  });

  test.for([
    ["list_commits", { path: "src/cart.js", since: "2030-01-01" }],
    ["push_files", { ...push("mail", "guide/README.md", "src/new.js"), ...DRY }],
    [
      "push_files",
      {
        ...push("side"),
        files: [
          { path: "README.md", delete: true },
          { path: "readme.md", content: "a" },
        ],
        ...DRY,
      },
    ],
    ["create_release", { tag: "v9.0.0", ...DRY }],
  ])("but not in %s with %j", async ([tool, args]) => {
    expect((await read(tool, args)).warnings).toBeUndefined();
  });
});
