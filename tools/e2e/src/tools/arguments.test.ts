import { catalogue, normalise, toWire } from "@hubward/core";
import { callDigest } from "@hubward/core/internal";
import { mapSubschemas } from "@hubward/core/json-schema";
import { createGitHub, resolveHost } from "@hubward/github";
import { catalogueSurface, explainCall, loadPolicy, surfaceOf } from "@hubward/proxy/authoring";
import { describe, expect, test } from "vitest";
import { titles } from "../embedding/tools.ts";
import { guard, policyText, scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ confirm: "none", customTools: [titles] });
const read = (tool, args) => hub.call(tool, { ...APP, ...args });
const refusal = (tool, args) => hub.fail(tool, { ...APP, ...args });
const preview = async (tool, args) => (await read(tool, { ...args, confirm: false })).preview;
const numbers = async (args) => (await read("list_issues", args)).items.map(({ number }) => number);
const push = (branch, path = "a.txt", content = "a") => ({ branch, message: "m", files: [{ path, content }] });

async function makeBranch(name) {
  const { object } = await hub.github("GET /repos/acme/app/git/ref/heads/main");
  await hub.github("POST /repos/acme/app/git/refs", { ref: `refs/heads/${name}`, sha: object.sha });
}

describe("a spelling gives the answer of its clean form", () => {
  test.for([
    ["list_commits", { author: "@maintainer" }, { author: "maintainer" }],
    ["list_pull_requests", { base: "refs/heads/main" }, { base: "main" }],
    ["list_issues", { label: "bug" }, { labels: ["bug"] }],
    ["list_issues", { fields: "number,title", perPage: 200 }, { fields: ["number", "title"], perPage: 100 }],
    ["list_issues", { owner: undefined, repo: "acme/app" }, {}],
    ["list_issues", { owner: "acme/app", repo: undefined }, {}],
    ["list_issues", { owner: "@acme", repo: "app.git " }, {}],
    ["list_issues", { repo: "https://github.com/Acme/app" }, {}],
    ["acme_titles", { owner: undefined, repo: "acme/app" }, {}],
  ])("%s with %j", async ([tool, spelt, clean]) => {
    const expected = await read(tool, clean);
    expect(expected.items).not.toEqual([]);
    expect(await read(tool, spelt)).toEqual(expected);
  });

  test("a branch, by whichever name", async () => {
    await read("push_files", push("side", "README.md", "Aside\n"));
    expect((await read("get_file_contents", { path: "README.md", branch: "side" })).content).toBe("Aside\n");
    for (const name of ["branch", "ref"])
      expect((await read("list_commits", { [name]: "side" })).items[0].commit.message).toBe("m");
    const pull = await read("create_pull_request", { title: "t", head: "refs/heads/side", base: "refs/heads/main" });
    expect((await read("list_pull_requests", { head: "refs/heads/side" })).items).toMatchObject([
      { number: pull.number },
    ]);
  });

  test("a write", async () => {
    const { html_url } = await read("issue_read", { method: "get", issue_number: "#1" });
    const args = { issue_number: html_url, assignees: "@contributor", state: "closed", state_reason: "not planned" };
    await hub.call("issue_write", { method: "update", ...args });
    expect(await hub.github("GET /repos/acme/app/issues/1")).toMatchObject({
      assignees: [{ login: "contributor" }],
      state_reason: "not_planned",
    });
  });

  test("a team's mention", async () => {
    const members = await hub.call("get_team_members", { org: "acme", team_slug: "core" });
    expect(await hub.call("get_team_members", { team_slug: "@acme/core" })).toEqual(members);
  });

  test("a date takes in its whole day, and a due date is the day that was written", async () => {
    expect((await read("list_commits", { since: "2026-01-06", until: "2026-01-06" })).items).toHaveLength(2);
    const { change } = await preview("milestone_write", {
      method: "create",
      title: "t",
      due_on: "2026-05-01T00:00+02:00",
    });
    expect(change.after.due_on).toBe("2026-05-01");
  });

  test.for(["https://github.com/acme/app", "git@github.com:acme/app.git", "@acme/app"])("--repos %s", async (typed) => {
    const agent = await hub.connect({ repos: [typed] });
    await agent.call("list_issues", { repo: "acme/app" });
    expect((await agent.fail("list_issues", { repo: "acme/internal.git" })).code).toBe("repo_not_allowed");
  });
});

test("list_pull_requests has the same filters, and pages them", async () => {
  const all = await hub.github("GET /repos/acme/app/pulls?state=all&per_page=100");
  const [first, , third] = all.map(({ number }) => number);
  for (const number of [first, third])
    await hub.github(`PATCH /repos/acme/app/issues/${number}`, {
      labels: ["odd"],
      assignees: ["contributor"],
      milestone: 1,
    });
  const listed = async (filter) =>
    (await hub.pages("list_pull_requests", { ...APP, state: "all", perPage: 1, ...filter })).flatMap(({ items }) =>
      items.map(({ number }) => number),
    );
  for (const filter of [{ label: "ODD" }, { assignee: "@contributor", milestone: "v1.1" }, { milestone: 1 }])
    expect(await listed(filter)).toEqual([first, third]);
  const byOutsider = all.filter(({ user }) => user?.login === "outsider").map(({ number }) => number);
  expect(byOutsider).not.toEqual([]);
  expect(await listed({ author: "outsider" })).toEqual(byOutsider);
  expect(await listed({ labels: ["odd"], assignee: "none" })).toEqual([]);
});

describe("list_issues filters", () => {
  // Two labels need GraphQL, and the rest REST.
  test.for([undefined, ["bug", "enhancement"]])(
    "by assignee, author and milestone, with the labels %j",
    async (labels) => {
      const issues = (await hub.github("GET /repos/acme/app/issues?state=all&per_page=100")).filter(
        (issue) => !issue.pull_request && (!labels || issue.labels.some(({ name }) => labels.includes(name))),
      );
      const inMilestone = ({ milestone }) => milestone?.title === "v1.2";
      for (const { passes, ...filter } of [
        { assignee: "@maintainer", passes: ({ assignees }) => assignees.some(({ login }) => login === "maintainer") },
        { assignee: "none", passes: ({ assignees }) => assignees.length === 0 },
        { author: "contributor", passes: ({ user }) => user?.login === "contributor" },
        { milestone: 2, passes: inMilestone },
        { milestone: "V1.2", passes: inMilestone },
        { milestone: "none", passes: ({ milestone }) => !milestone },
      ]) {
        const expected = issues.filter(passes).map(({ number }) => number);
        expect(expected.length, JSON.stringify(filter)).toBeGreaterThan(0);
        expect(expected.length, JSON.stringify(filter)).toBeLessThan(issues.length);
        expect(await numbers({ ...filter, labels })).toEqual(expected);
      }
    },
  );

  test("say when a label does not exist, or a milestone could be either of two", async () => {
    expect((await read("list_issues", { labels: "bugs" })).warnings).toEqual([expect.stringContaining('["bugs"]')]);
    await hub.github("POST /repos/acme/app/milestones", { title: "2" });
    expect((await refusal("list_issues", { milestone: 2 })).hint).toContain("#2 for the first, or #3");
    expect(await numbers({ milestone: "#2" })).not.toEqual([]);
  });
});

test.for([
  ["list_issues", { page: 2 }, "give the `cursor` from `next`"],
  ["list_issues", { milestone: "v9" }, "there are: v1.1, v1.2"],
  ["list_issues", { assignee: "@me" }, "`get_me` gives your own"],
  ["list_issues", { repo: "outsider/app" }, "`owner` is given twice, and `repo` disagrees"],
  ["list_issues", { repo: "https://gitlab.com/acme/app" }, "`repo` is on gitlab.com"],
  ["issue_read", { method: "get", issue_number: "acme/internal#1" }, "`issue_number` disagrees"],
  ["list_pull_requests", { author: "maintainer", page: 2 }, "cannot be paged by number"],
  ["actions_list", { method: "list_workflow_runs", workflow_runs_filter: { branch: "Main" } }, "Did you mean main?"],
  ["issue_write", { method: "update", issue_number: 1, milestone: "v1.2" }, "`list_milestones`"],
  ["search_commits", { owner: undefined, repo: undefined, query: "fix branch:side" }, "only the default branch"],
  ["list_pull_requests", { reviewer: "maintainer" }, "`search_pull_requests`"],
  ["list_pull_requests", { base: "origin/main" }, "Did you mean main?"],
  ["pull_request_read", { method: "get_commits", pullNumber: 16, paths: "src" }, "`paths` is not for method"],
  ["list_commits", { sha: "main", branch: "side" }, "`branch` disagrees"],
  ["list_commits", { author: "Mona Maintainer" }, "author-name:"],
  ["list_commits", { since: "2026-02-01", until: "2026-01-01" }, "`since` is after `until`"],
  ["list_commits", { path: "src\\cart.js" }, 'Did you mean "src/cart.js"?'],
  ["get_file_contents", { path: "README.md", ref: "origin/main" }, "Did you mean main?"],
  ["get_file_contents", { path: "https://github.com/acme/app/blob/main/README.md" }, "`get_from_url`"],
  ["search_code", { query: "total ref:side" }, "only the default branch"],
  ["search_issues", { query: "total", owner: undefined }, "`owner` is required with `repo`"],
  ["search_issues", { query: "total", labels: ["bug"] }, "Filters go in `query`"],
  ["sub_issue_write", { method: "add", issue_number: 1, sub_issue_id: "#2" }, "must be the `id`"],
  ["push_files", push("main", "src\\cart.js"), 'Did you mean "src/cart.js"?'],
  ["push_files", push("main", "README.md "), 'Did you mean "README.md"?'],
  ["push_files", push("refs/tags/v9"), "Give the branch's own name"],
])("%s with %j is refused with its cause", async ([tool, args, cause]) => {
  const { message, hint } = await refusal(tool, args);
  expect([message, hint].join(" ")).toContain(cause);
  expect(hub.mutations()).toEqual([]);
});

describe("push_files", () => {
  test("makes no branch of a slip, and says when it has made one", async () => {
    await makeBranch("x1");
    const slips = {
      "`main`": "main",
      "heads/x1": "x1",
      X1: "x1",
      "origin/main": "main",
      Main: "main",
      master: "main",
      HEAD: "main",
    };
    for (const [typed, meant] of Object.entries(slips))
      expect((await refusal("push_files", push(typed))).message).toContain(`Did you mean ${meant}?`);
    expect(hub.mutations()).toEqual([]);
    expect(await read("push_files", push("x2"))).toMatchObject({ ref: "refs/heads/x2", created_branch: true });
    expect(await read("push_files", push("x1"))).not.toHaveProperty("created_branch");
  });

  test("reaches a branch that really has such a name", async () => {
    for (const name of ["origin/main", "Main", "master", "refs/heads/main"]) {
      const branch = name.startsWith("refs/") ? `refs/heads/${name}` : name;
      await read("create_branch", { branch });
      expect((await read("push_files", push(branch))).ref).toBe(`refs/heads/${name}`);
    }
  });

  test("reaches a file that really has such a name", async () => {
    await makeBranch("side");
    const path = "a\\b.txt ";
    await hub.github(`PUT /repos/acme/app/contents/${encodeURIComponent(path)}`, {
      branch: "side",
      message: "m",
      content: "YQ==",
    });
    await read("push_files", push("side", path, "b"));
    expect((await read("get_file_contents", { path, ref: "side" })).content).toBe("b");
  });

  test("names every file whose edit does not fit, and why", async () => {
    const texts = { "a.txt": "x\ny\nx\nx\n", "b.txt": "one\ntwo\r\nthree\n", "c.txt": "if (a)\n\treturn;\n" };
    const olds = { "a.txt": "x", "b.txt": "two\nthree", "c.txt": "if (a)\n  return;" };
    const files = Object.entries(texts).map(([path, content]) => ({ path, content }));
    await read("push_files", { ...push("side"), files });
    const edited = Object.entries(olds).map(([path, old_text]) => ({ path, edits: [{ old_text, new_text: "z" }] }));
    expect((await refusal("push_files", { ...push("side"), files: edited })).message).toMatch(
      /a\.txt.*3 times, at lines 1, 3, 4.*b\.txt.*line 2 differs only in its line endings.*c\.txt.*line 1.*spaces, tabs/,
    );
  });
});

describe("a warning comes before the write", () => {
  const warnings = async (tool, args) => String((await read(tool, { ...args, confirm: false })).warnings);

  test.for([
    [btoa("Hello, world\n"), true],
    [btoa("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08\x06\0\0\0\x1f\x15"), true],
    ["Password\n", false],
    ["0123456789abcdef0123456789abcdef01234567\n", false],
  ])("for base64 without an encoding: %j", async ([content, warns]) => {
    await makeBranch("side");
    const args = { branch: "side", message: "m", path: "a.txt", content };
    expect((await warnings("create_or_update_file", args)).includes("looks like base64")).toBe(warns);
  });

  test("for empty lists", async () => {
    const args = { method: "update", issue_number: 1, title: "t", labels: [], assignees: [] };
    expect(await warnings("issue_write", args)).toMatch(/removes all labels: bug.*removes all assignees: \w/);
  });

  test("for a milestone that is closed with open issues", async () => {
    const { open_issues } = await hub.github("GET /repos/acme/app/milestones/2");
    const args = { method: "update", milestone_number: 2, state: "closed" };
    expect(await warnings("milestone_write", args)).toContain(`still open in this milestone: ${open_issues}.`);
  });
});

test("a tool that is off is named with its toolset", async () => {
  const agent = await hub.connect({ toolsets: ["Issues"], readOnly: true });
  await agent.call("list_issues", APP);
  await expect(agent.call("list_gists")).rejects.toThrow(/Unknown tool: list_gists.*the toolset gists/);
  await expect(agent.call("issue_write")).rejects.toThrow("read-only");
});

test("a variable in the token's place is not called an expired token", async () => {
  const github = createGitHub({ host: resolveHost(hub.sandbox.url), userAgent: "test" });
  const reading = github.reader({ token: "${GITHUB_TOKEN}" }).rest("GET /user", {});
  await expect(reading).rejects.toMatchObject({ hint: expect.stringContaining("nothing has expanded") });
  await github.close();
});

describe("a proxy", () => {
  const rules = (rule) => ({ rules: [{ tools: "*", policy_input_mode: "allow", ...rule }] });

  test("sends a Hubward server the clean form, and knows its host", async () => {
    const agent = await guard(hub.service(), rules({ repositories: ["acme/app"] }));
    expect(await agent.call("list_issues", { repo: `${hub.sandbox.url}/acme/app`, page: 1 })).toEqual(
      await read("list_issues"),
    );
    for (const repo of ["acme/internal", "https://gitlab.com/acme/app"])
      expect((await agent.fail("list_issues", { repo })).code).toBe("argument_rejected");
  });

  test("lets no spelling past a rule on an embedder's tool", async () => {
    const agent = await guard(
      hub.service(),
      rules({ argument_rules: [{ field: "repo", forbidden_values: ["internal"] }] }),
    );
    await agent.call("acme_titles", APP);
    for (const repo of ["internal.git", "acme/internal"])
      expect((await agent.fail("acme_titles", { ...APP, repo })).code).toBe("argument_rejected");
  });

  test("sends another server what was typed, and holds its rules for both forms", async () => {
    const argument_rules = [{ field: "assignees", forbidden_values: ["boss"] }];
    const policy = await loadPolicy(scratchFile("policy.yaml", policyText(rules({ argument_rules }))));
    const other = surfaceOf(false, catalogueSurface().listed);
    const judge = (args) =>
      explainCall(policy, other, { tool: "issue_write", arguments: { ...APP, method: "create", title: "t", ...args } });
    expect(judge({ assignees: ["@ann"] })).toMatchObject({ outcome: "allow", arguments: { assignees: ["@ann"] } });
    for (const args of [{ assignees: ["@boss"] }, { assignees: "ann,boss" }, { repo: "acme/app" }])
      expect(judge(args).outcome).toBe("argument_rejected");
  });
});

describe("the schemas", () => {
  const withoutMarks = (schema) =>
    Object.fromEntries(Object.entries(mapSubschemas(schema, withoutMarks)).filter(([key]) => !key.startsWith("x-")));

  test("spend no token on spellings", () => {
    for (const tool of catalogue.values())
      expect(toWire(tool).inputSchema).toEqual(toWire({ ...tool, input: withoutMarks(tool.input) }).inputSchema);
  });

  test("give an example of each spelling that it does read", () => {
    const wrong = new Set();
    for (const tool of catalogue.values()) {
      if (!tool.input.properties.repo) continue;
      for (const [name, property] of Object.entries(tool.input.properties))
        for (const example of Object.keys(property["x-spellings"] ?? {}))
          if (normalise(tool, { [name]: example }).args[name] === example) wrong.add(`${tool.name} ${name} ${example}`);
    }
    expect([...wrong]).toEqual([]);
  });

  test("look behind only where a mark has been found, so that a long value cannot stall a proxy", () => {
    const inputs = JSON.stringify([...catalogue.values()].map(({ input }) => input));
    expect(inputs).toContain("(?<=^");
    expect(inputs.match(/"\(\?<=[^)]*[+*][^"]*/g)).toBeNull();
  });

  test("keep the digest that the first release gave a clean call", () => {
    const tool = catalogue.get("push_files");
    expect(callDigest(tool, normalise(tool, { ...APP, ...push("fix/cart", "src/cart.js") }).args)).toBe(
      "8754ab4ecd227ede16df70420d311a686f0c49bf065082885632f682711a20ff",
    );
  });
});
