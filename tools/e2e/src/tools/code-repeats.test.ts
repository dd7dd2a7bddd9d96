import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { pull, pushTo } from "../harness/pulls.ts";
import { scenario } from "../sign-in/apps.ts";

const hub = await useHub({ confirm: "none", patience: { retryPausesMs: [] } });
const asApp = await useHub({ confirm: "none", scenario, as: "helper[bot]" });
const unknown = { error: { code: "outcome_unknown" }, sent: 0 };
const found = { written: true, sent: 0 };

/** Makes a call whose write, the first after `skips` others, is cut off. Returns a function that repeats the call. */
async function interrupt(tool, args, { applied = true, skips = 0, on = hub } = {}) {
  const isWrite = ({ mutation, path }) => mutation && !/git\/(blobs|trees|commits)$/.test(path);
  on.sandbox.inject({ when: (entry) => isWrite(entry) && skips-- <= 0, times: 1, connection: "reset", applied });
  const { value } = await on.attempt(tool, args);
  expect(value.error?.code ?? value.failed[0].code).toBe("outcome_unknown");
  return async () => {
    const before = on.mutations().filter(isWrite).length;
    const { value } = await on.attempt(tool, args);
    return { ...value, sent: on.mutations().filter(isWrite).length - before };
  };
}

const LOST = { applied: false };
const textAt = async (path, ref) => atob((await hub.github(`GET /repos/acme/app/contents/${path}?ref=${ref}`)).content);
const headOf = async (branch) => (await hub.github(`GET /repos/acme/app/commits/${branch}`)).sha;
const graphql = async (query, login) => (await hub.github("POST /graphql", { query }, login)).data;

describe("a commit", () => {
  const branch = "feature/free-shipping";
  const path = "src/shipping.js";
  const EDIT = { ...APP, branch, message: "Raise it", path, edits: [{ old_text: "5000", new_text: "50000" }] };

  test("is found under later pushes, and its edit is not applied again", async () => {
    const repeat = await interrupt("create_or_update_file", EDIT);
    const sha = await headOf(branch);
    for (const later of ["A.md", "B.md"]) await pushTo(hub, branch, later);
    expect(await repeat()).toMatchObject({ ...found, commit: { sha }, files: [{ path, status: "modified" }] });
    expect(await textAt(path, branch)).toContain(">= 50000 ?");
  });

  test("of a patch and a move is found, although neither could be made again", async () => {
    const patch = "--- /dev/null\n+++ b/THANKS\n@@ -0,0 +1 @@\n+To all\n";
    const files = [{ path: "lib/shipping.js", from: path }];
    const repeat = await interrupt("push_files", { ...APP, branch, message: "Move", files, patch });
    expect(await repeat()).toMatchObject({ ...found, files: [{ status: "renamed", from: path }, { path: "THANKS" }] });
  });

  test.for([pull(17), { ...APP, commits: ["sales-tax"] }])(
    "that picks %j is found after that has moved on",
    async (what) => {
      await pushTo(hub, "sales-tax", "EARLY.md");
      const repeat = await interrupt("cherry_pick", { ...what, branch });
      const sha = await headOf(branch);
      await pushTo(hub, "sales-tax");
      expect(await repeat()).toMatchObject({ ...found, commit: { sha } });
    },
  );

  test("is not mistaken for another with its message", async () => {
    const repeat = await interrupt("create_or_update_file", EDIT, LOST);
    await hub.github("PUT /repos/acme/app/contents/A.md", { branch, message: EDIT.message, content: "" });
    expect(await repeat()).toMatchObject({ written: true, sent: 1 });
    expect(await textAt(path, branch)).toContain(">= 50000 ?");
  });

  test("is in doubt on a branch that has been rewritten", async () => {
    const repeat = await interrupt("create_or_update_file", EDIT);
    await hub.github(`PATCH /repos/acme/app/git/refs/heads/${branch}`, { sha: await headOf("sales-tax"), force: true });
    expect(await repeat()).toMatchObject(unknown);
  });

  test("that makes its branch is found after both branches have moved", async () => {
    const files = [{ path: "NOTICE", content: "Acme\n" }];
    const repeat = await interrupt("push_files", { ...APP, branch: "notice", message: "Add a notice", files });
    const sha = await headOf("notice");
    for (const moved of ["main", "notice"]) await pushTo(hub, moved);
    expect(await repeat()).toMatchObject({ ...found, commit: { sha } });
  });

  test.for([
    [0, true, 1],
    [1, false, 1],
    [1, true, 0],
  ])("to an empty repository is finished after request %i, carried out: %s", async ([skips, applied, sent]) => {
    await hub.github("POST /user/repos", { name: "empty" });
    const files = ["a.txt", "b.txt"].map((name) => ({ path: name, content: name }));
    const args = { owner: "maintainer", repo: "empty", branch: "main", message: "Start", files };
    const repeat = await interrupt("push_files", args, { skips, applied });
    expect(await repeat()).toMatchObject({ written: true, sent, files: [{ path: "a.txt" }, { path: "b.txt" }] });
    expect(await hub.github("GET /repos/maintainer/empty/commits")).toHaveLength(2);
  });
});

test("a new branch is found after it and its source have moved", async () => {
  const sha = await headOf("main");
  const repeat = await interrupt("create_branch", { ...APP, branch: "next" });
  for (const moved of ["main", "next"]) await pushTo(hub, moved);
  expect(await repeat()).toMatchObject({ ...found, object: { sha } });
});

describe("a pull request", () => {
  const OPEN = { ...APP, title: "Free shipping", head: "feature/free-shipping", base: "main" };
  const open = (login) =>
    hub.github("POST /repos/acme/app/pulls", { ...OPEN, owner: undefined, repo: undefined }, login);
  const close = (number) => hub.github(`PATCH /repos/acme/app/pulls/${number}`, { state: "closed" });

  test("is found although it has been closed", async () => {
    const repeat = await interrupt("create_pull_request", OPEN);
    await close(20);
    expect(await repeat()).toMatchObject({ ...found, number: 20 });
  });

  test("is not mistaken for an earlier one, or for someone else's", async () => {
    await close((await open()).number);
    const repeat = await interrupt("create_pull_request", OPEN, LOST);
    await close((await open("contributor")).number);
    expect(await repeat()).toMatchObject({ written: true, sent: 1, number: 22 });
  });

  test("does not ask again for a review that has come", async () => {
    const repeat = await interrupt("create_pull_request", { ...OPEN, reviewers: ["contributor"] }, { skips: 1 });
    await hub.github("POST /repos/acme/app/pulls/20/reviews", { event: "APPROVE" }, "contributor");
    expect(await repeat()).toMatchObject(found);
  });

  test("that someone else has merged is not reported as written", async () => {
    const repeat = await interrupt("merge_pull_request", pull(16), LOST);
    await hub.github("PUT /repos/acme/app/pulls/16/merge", {}, "contributor");
    expect(await repeat()).toMatchObject({ error: {}, sent: 0 });
  });

  test("that its auto-merge has merged is found", async () => {
    const repeat = await interrupt("enable_auto_merge", pull(19));
    await hub.github("POST /repos/acme/app/pulls/19/reviews", { event: "APPROVE" });
    expect(await repeat()).toMatchObject({
      ...found,
      warnings: expect.arrayContaining([expect.stringContaining("merged")]),
    });
  });

  test("is not brought up to date twice when its base moves on", async () => {
    const repeat = await interrupt("update_pull_request_branch", pull(14));
    await pushTo(hub, "main");
    expect(await repeat()).toMatchObject(found);
  });

  test("gets the rest of an update, and its edit only once", async () => {
    const edits = [{ old_text: "yet.", new_text: "yet. Soon." }];
    const repeat = await interrupt("update_pull_request", { ...pull(18), edits, draft: false });
    expect(await repeat()).toMatchObject({ written: true, sent: 1, draft: false });
    expect((await hub.github("GET /repos/acme/app/pulls/18")).body).toMatch(/yet\. Soon\.$/);
  });

  test("does not get the rest over what someone has written since", async () => {
    const args = { ...pull(18), title: "Gift cards", state: "closed", reviewers: ["contributor"] };
    const repeat = await interrupt("update_pull_request", args);
    await hub.github("PATCH /repos/acme/app/pulls/18", { title: "Vouchers" });
    expect(await repeat()).toMatchObject(unknown);
  });
});

describe("a release", () => {
  test("is not mistaken for someone else's draft", async () => {
    const repeat = await interrupt("create_release", { ...APP, tag: "v2.0.0" }, LOST);
    await hub.github("POST /repos/acme/app/releases", { tag_name: "v2.0.0", draft: true }, "contributor");
    expect(await repeat()).toMatchObject({ error: {}, sent: 0 });
  });

  test.for(["create_release", "publish_release"])("by %s is found after its target has moved", async (tool) => {
    const args = tool === "create_release" ? { tag: "v2.0.0", draft: false } : { tag: "v1.2.0" };
    const repeat = await interrupt(tool, { ...APP, ...args, target: "main" });
    await pushTo(hub, "main");
    expect(await repeat()).toMatchObject({ ...found, draft: false });
  });

  test("has its edit applied once", async () => {
    const edits = [{ old_text: "prices.", new_text: "prices. Enjoy." }];
    expect(await (await interrupt("update_release", { ...APP, tag: "v1.0.0", edits }))()).toMatchObject(found);
    expect((await hub.github("GET /repos/acme/app/releases/tags/v1.0.0")).body).toMatch(/prices\. Enjoy\.$/);
  });
});

describe("a workflow's run", () => {
  const RUN = { ...APP, method: "run_workflow", workflow_id: "ci.yml", ref: "main" };
  const dispatch = (login) =>
    hub.github("POST /repos/acme/app/actions/workflows/ci.yml/dispatches", { ref: "main" }, login);

  test("is found among other people's", async () => {
    const repeat = await interrupt("actions_run_trigger", RUN);
    const [{ id }] = (await hub.github("GET /repos/acme/app/actions/runs")).workflow_runs;
    await dispatch("contributor");
    expect(await repeat()).toMatchObject({ ...found, run_id: id });
  });

  test("is in doubt while none shows, whatever ran before", async () => {
    await dispatch();
    expect(await (await interrupt("actions_run_trigger", RUN, LOST))()).toMatchObject(unknown);
  });

  test("is in doubt among several of the caller's", async () => {
    const repeat = await interrupt("actions_run_trigger", RUN);
    await dispatch();
    expect(await repeat()).toMatchObject(unknown);
  });
});

describe("what has no name of its own is not mistaken for its twin of the same second", () => {
  const ROADMAP = { owner: "acme", project_number: 1 };

  test.for([
    ["create_gist", { filename: "notes.md", content: "Round last.\n" }],
    ["projects_write", { method: "create_project", owner: "acme", title: "Version 2" }],
    ["projects_write", { method: "create_project_status_update", ...ROADMAP, status: "ON_TRACK", body: "Done." }],
    ["projects_write", { method: "create_project_view", ...ROADMAP, name: "Bugs", layout: "table" }],
  ])("%s %o", async ([tool, args]) => {
    const twin = await hub.call(tool, args);
    const second = await (await interrupt(tool, args, LOST))();
    const third = await (await interrupt(tool, args))();
    expect([second, third]).toMatchObject([{ written: true, sent: 1 }, found]);
    expect(new Set([twin.id, second.id, third.id]).size).toBe(3);
  });
});

test("a project is not mistaken for someone else's", async () => {
  const repeat = await interrupt("projects_write", { method: "create_project", owner: "acme", title: "Next" }, LOST);
  const { id } = (
    await graphql(`
      {
        organization(login: "acme") {
          id
        }
      }
    `)
  ).organization;
  await graphql(
    `mutation { createProjectV2(input: { ownerId: "${id}", title: "Next" }) { clientMutationId } }`,
    "contributor",
  );
  expect(await repeat()).toMatchObject({ written: true, sent: 1 });
});

test("a batch leaves an item whose value someone has changed since", async () => {
  const items = [1, 2].map((issue_number) => ({ item_owner: "acme", item_repo: "app", issue_number }));
  const points = (value) => ({ owner: "acme", project_number: 1, updated_field: { name: "Points", value } });
  const repeat = await interrupt("projects_write", { method: "update_project_items", items, ...points(3) });
  await hub.call("projects_write", { method: "update_project_item", ...items[1], ...points(13) });
  expect(await repeat()).toMatchObject({ sent: 0, results: [{ status: "succeeded" }, { status: "failed" }] });
});

test("a repository is found under the name that GitHub gave it", async () => {
  const repeat = await interrupt("create_repository", { name: "my notes" });
  expect(await repeat()).toMatchObject({ ...found, full_name: "maintainer/my-notes" });
});

test("a fork is found under the name that GitHub gave it", async () => {
  await hub.github("POST /user/repos", { name: "app" });
  expect(await (await interrupt("fork_repository", APP))()).toMatchObject({ ...found, full_name: "maintainer/app-1" });
});

test("a notification that came after all were marked stays unread", async () => {
  const repeat = await interrupt("mark_all_notifications_read", APP);
  await hub.github("POST /repos/acme/app/issues/1/comments", { body: "Any news, @maintainer?" }, "outsider");
  expect(await repeat()).toMatchObject(found);
  expect(await hub.github("GET /repos/acme/app/notifications")).toHaveLength(1);
});

test("an app, which may not ask `GET /user`, finds its commit, its pull request, its merge and its release", async () => {
  const repository = { owner: "maintainer", repo: "app" };
  await asApp.github("PUT /repos/maintainer/app/contents/README.md", { message: "Start", content: "" });
  for (const [tool, args] of [
    ["push_files", { branch: "notice", message: "Add a notice", files: [{ path: "NOTICE", content: "Acme\n" }] }],
    ["create_pull_request", { title: "Add a notice", head: "notice", base: "main" }],
    ["merge_pull_request", { pullNumber: 1 }],
    ["create_release", { tag: "v1.0.0" }],
  ]) {
    const repeat = await interrupt(tool, { ...repository, ...args }, { on: asApp });
    expect(await repeat(), tool).toMatchObject(found);
  }
  expect(asApp.sandbox.journal.filter(({ route }) => route === "/user")).toEqual([]);
});
