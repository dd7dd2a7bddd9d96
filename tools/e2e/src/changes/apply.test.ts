import { Approvals } from "@hubward/changes";
import { describe, expect, test } from "vitest";
import { agree } from "../harness/clients.ts";
import { APP, useHub } from "../harness/hub.ts";
import { agreeing, comment, FIX_A_TYPO, HURRIED, label, statuses, step } from "./steps.ts";

const hub = await useHub({ toolsets: undefined });
const comments = async (number) =>
  (await hub.github(`GET /repos/acme/app/issues/${number}/comments`)).map(({ body }) => body);
const commit = (branch, path, content = "Theirs\n") =>
  hub.github(`PUT /repos/acme/app/contents/${path}`, { branch, message: "Other", content: btoa(content) });

test.for(["v1", "v2", "v2 legacy"])("eight writes are one call and one question, for %s", async (client) => {
  const { asked, user } = agreeing();
  const agent = await hub.connect({ client, user });
  const result = await agent.call("apply_changes", { title: "Fix a typo", steps: FIX_A_TYPO });
  expect(statuses(result)).toEqual([...Array(7).fill("done"), "unchanged"]);
  expect(asked).toHaveLength(1);
  const [bug, , pr, , , merge] = result.steps;
  expect(await hub.github(`GET /repos/acme/app/pulls/${pr.number}`)).toMatchObject({
    merged: true,
    body: `Fixes #${bug.number}`,
    labels: [{ name: "bug" }],
  });
  expect(await comments(bug.number)).toEqual([`In ${merge.sha}`]);
  expect(asked[0]).toMatch(/^Apply 8 steps in acme\/app, for "Fix a typo"\?/);
  for (const shown of [
    "| +Fixed",
    "6. [merge] Merge",
    "This cannot be undone.",
    "| body: Fixes #{{hubward:bug.number}}",
  ])
    expect(asked[0]).toContain(shown);
});

test("a host that cannot ask gets a preview, and goes on by its id", async () => {
  const error = await hub.fail("apply_changes", { steps: FIX_A_TYPO, confirm: true });
  expect(error).toMatchObject({ code: "confirmation_required", preview: { effect: "destructive" } });
  expect(hub.mutations()).toEqual([]);
  const { change_set } = error;
  expect(await hub.call("apply_changes", { change_set, confirm: true })).toMatchObject({ written: true, change_set });
  const sent = hub.mutations().length;
  expect(await hub.call("apply_changes", { change_set, confirm: true })).toMatchObject({ written: true, change_set });
  expect(hub.mutations()).toHaveLength(sent);
});

test("a dry run writes nothing, and neither does a declined set", async () => {
  const steps = [comment(1), label(2)];
  expect(await hub.call("apply_changes", { steps, confirm: false })).toMatchObject({
    written: false,
    reason: "preview",
  });
  const agent = await hub.connect({ user: () => ({ action: "decline" }) });
  expect(await agent.call("apply_changes", { steps, confirm: true })).toMatchObject({
    written: false,
    reason: "declined",
  });
  expect(hub.mutations()).toEqual([]);
});

test("the preview of a lone write is a set too", async () => {
  const { change_set } = await hub.call("add_issue_comment", {
    ...APP,
    issue_number: 5,
    body: "Alone",
    confirm: false,
  });
  expect(await hub.call("apply_changes", { change_set, confirm: true })).toMatchObject({ written: true, change_set });
  await hub.call("apply_changes", { change_set, confirm: true });
  expect((await comments(5)).filter((body) => body === "Alone")).toHaveLength(1);
});

test("two equal steps are two writes", async () => {
  await hub.write("apply_changes", { steps: [comment(5, "Again"), comment(5, "Again")] });
  expect((await comments(5)).filter((body) => body === "Again")).toHaveLength(2);
});

test("a set that changes nothing asks nobody", async () => {
  const { asked, user } = agreeing();
  const result = await (await hub.connect({ user })).call("apply_changes", { steps: [label(7), label(1, "bug")] });
  expect([result.written, statuses(result), asked]).toEqual([false, ["unchanged", "unchanged"], []]);
});

test("repeated steps are folded, and what is risky comes first", async () => {
  const steps = [...[1, 2, 4, 5, 6].map((number) => label(number)), step("merge_pull_request", { pullNumber: 16 })];
  const { preview } = await hub.call("apply_changes", { steps, confirm: false });
  expect(preview.outline.replace(hub.sandbox.url, "")).toMatchInlineSnapshot(`
    "Look at these first:
      acme/app (public)
        6. Merge pull request #16 into main (destructive)
          This cannot be undone. A merged pull request stays merged. Its changes can be reverted by a new commit.
          | number: 16; title: Accept discount codes in any case; state: open; user: contributor; html_url: /acme/app/pull/16; head: acme:any-case-codes; commits: 2; changed_files: 2
          | state: open -> merged
          | merge_method: merge

    Other steps:
      acme/app (public)
        1-5. Update 5 issues: #1, #2, #4, #5, #6
          | add_labels: question
          | #1 Cart total ignores the quantity; labels: bug -> bug, question
          | #2 Support more currencies; labels: enhancement -> enhancement, question
          | #4 Format prices in euros; labels: enhancement -> enhancement, question
          | #5 Handle currencies without cents; labels: (none) -> question
          | #6 Typo in the guide; labels: documentation, good first issue -> documentation, good first issue, question"
  `);
});

test("a question that is too long says so, and keeps every risky step", async () => {
  const steps = Array.from({ length: 120 }, (_, index) => comment(1, `${index} ${"word ".repeat(400)}`));
  steps.splice(77, 0, step("merge_pull_request", { pullNumber: 16 }));
  let message;
  const agent = await hub.connect({ user: (question) => ((message = question.message), { action: "decline" }) });
  const { change_set } = await agent.call("apply_changes", { steps });
  expect(message.length).toBeLessThan(13_000);
  expect(message).toMatch(/^Look at these first:\n.*\n +78\. Merge pull request #16/m);
  expect(message).toContain(`hubward changes show ${String(change_set)}`);
});

describe("nothing is sent", () => {
  const good = comment(1);
  test.for([
    ["a missing target", [good, comment(999)], "not_found"],
    [
      "an argument that is wrong",
      [good, step("add_issue_comment", { issue_number: 1, bodyy: "x" })],
      "invalid_arguments",
    ],
    [
      "the same after a reference",
      [FIX_A_TYPO[0], step("merge_pull_request", { pullNumber: "{{hubward:bug.number}}", how: 1 })],
      "invalid_arguments",
    ],
    [
      "a missing repository after a reference",
      [FIX_A_TYPO[0], step("add_issue_comment", { repo: "nope", issue_number: "{{hubward:bug.number}}", body: "x" })],
      "not_found",
    ],
    ["a reference to a later step", [comment("{{hubward:bug.number}}"), FIX_A_TYPO[0]], "invalid_arguments"],
    ["a reference to text", [FIX_A_TYPO[0], comment(1, "{{hubward:bug.title}}")], "invalid_arguments"],
    ["a reference to no member", [FIX_A_TYPO[0], comment(1, "{{hubward:bug}}")], "invalid_arguments"],
    ["an id used twice", [FIX_A_TYPO[0], FIX_A_TYPO[0]], "invalid_arguments"],
    ["a read", [good, step("list_issues", {})], "invalid_arguments"],
    ["a set in a set", [good, { tool: "apply_changes", arguments: { steps: [good] } }], "invalid_arguments"],
    [
      "a step that is a dry run",
      [step("add_issue_comment", { issue_number: 1, body: "x", confirm: false })],
      "invalid_arguments",
    ],
    ["a tool of a toolset that is off", [good, step("delete_branch", { branch: "euros" })], "not_found"],
    ["501 steps", Array(501).fill(good), "too_large"],
  ])("for %s", async ([, steps, code]) => {
    expect(await hub.fail("apply_changes", { steps, confirm: true })).toMatchObject({ code });
    expect(hub.mutations()).toEqual([]);
  });

  test("when any target has moved since the question", async () => {
    const { user } = agreeing(() => hub.github("PATCH /repos/acme/app/issues/5", { title: "Theirs" }));
    const steps = [good, step("issue_write", { method: "update", issue_number: 5, title: "Mine" })];
    expect(await (await hub.connect({ user })).fail("apply_changes", { steps })).toMatchObject({ code: "stale" });
    expect(hub.mutations()).toEqual([]);
  });
});

test("a file's content is written as it is", async () => {
  const content = "Write {{hubward:bug.number}} for a number.\n";
  await hub.write("apply_changes", {
    steps: [step("push_files", { branch: "doc", message: "Doc", files: [{ path: "a.md", content }] })],
  });
  expect(await hub.call("get_file_contents", { ...APP, path: "a.md", ref: "doc" })).toMatchObject({ content });
});

test("steps build on each other without references", async () => {
  const file = (entry) => ({
    branch: "work-{{hubward:bug.number}}",
    message: "Work",
    files: [{ path: "new.md", ...entry }],
  });
  const result = await hub.write("apply_changes", {
    steps: [
      FIX_A_TYPO[0],
      step("create_branch", { branch: "work-{{hubward:bug.number}}", from_branch: "euros" }),
      step("push_files", file({ content: "one\n" })),
      step("push_files", file({ edits: [{ old_text: "one", new_text: "two" }] })),
      step("issue_write", { method: "update", issue_number: 5, state: "closed" }),
      step("issue_write", { method: "update", issue_number: 5, state: "open" }),
      step("push_files", { branch: "any-case-codes", message: "More", files: [{ path: "more.md", content: "x" }] }),
      step("update_pull_request", { pullNumber: 16, title: "More" }),
      step("submit_review", { pullNumber: 16, event: "COMMENT", body: "Fine" }),
    ],
  });
  expect(result.failed).toBeUndefined();
  expect(statuses(result)).toEqual(Array(9).fill("done"));
  const ref = `work-${result.steps[0].number}`;
  expect(await hub.call("get_file_contents", { ...APP, path: "new.md", ref })).toMatchObject({ content: "two\n" });
});

test("a gist can be deleted after one of its files", async () => {
  await hub.github("PATCH /gists/bb22", { files: { "new.md": { content: "Scratch" } } });
  const steps = [{ filename: "new.md" }, {}].map((part) => ({
    tool: "delete_gist",
    arguments: { gist_id: "bb22", ...part },
  }));
  const agent = await hub.connect({ toolsets: ["all"], user: agree });
  expect(statuses(await agent.call("apply_changes", { steps }))).toEqual(["done", "done"]);
});

describe("a long set", () => {
  test("answers with what is pending, and goes on at any server without a new consent", async () => {
    const { asked, user } = agreeing();
    let result = await (await hub.connect({ ...HURRIED, user })).call("apply_changes", { steps: FIX_A_TYPO });
    expect(statuses(result)).toEqual(["done", ...Array(7).fill("pending")]);
    const { change_set } = result;
    expect(
      statuses(await (await hub.connect({ ...HURRIED, user })).call("apply_changes", { steps: FIX_A_TYPO })).slice(
        0,
        3,
      ),
    ).toEqual(["done", "done", "pending"]);
    result = await hub.call("apply_changes", { change_set });
    expect([statuses(result).includes("pending"), result.failed, asked.length]).toEqual([false, undefined, 1]);
  });

  test("sends progress that only grows", async () => {
    const heard = [];
    const steps = [1, 2, 4].map((number) => comment(number));
    await hub.sdk.callTool(
      { name: "apply_changes", arguments: { steps, confirm: true } },
      { onprogress: ({ progress }) => heard.push(progress) },
    );
    expect(heard).toEqual([...new Set(heard)].toSorted((a, b) => a - b));
    expect(heard).toContain(3);
  });

  test("does not merge a commit that someone has added to its own pull request", async () => {
    const agent = await hub.connect({ ...HURRIED, user: agree });
    const { change_set } = await agent.call("apply_changes", { steps: FIX_A_TYPO });
    for (const _ of [1, 2]) await agent.call("apply_changes", { change_set });
    await commit("typo", "evil.js");
    const result = await hub.call("apply_changes", { change_set });
    expect(result.failed).toMatchObject([{ step: "merge", code: "stale" }]);
    expect(statuses(result).slice(5)).toEqual(["failed", "skipped", "skipped"]);
  });

  test("nor one that lies under its own", async () => {
    const push = step("push_files", {
      branch: "any-case-codes",
      message: "More",
      files: [{ path: "more.md", content: "x" }],
    });
    const agent = await hub.connect({ ...HURRIED, user: agree });
    const { change_set } = await agent.call("apply_changes", {
      steps: [comment(1), push, step("merge_pull_request", { pullNumber: 16, bypass_rules: true })],
    });
    await commit("any-case-codes", "evil.js");
    expect((await hub.call("apply_changes", { change_set })).failed).toMatchObject([
      { step: "3", code: "stale", message: expect.stringContaining("head_sha") },
    ]);
  });

  test("notices a change to what an earlier step has left, and asks anew for the rest", async () => {
    const title = (text) => step("issue_write", { method: "update", issue_number: 5, title: text });
    const { asked, user } = agreeing();
    const { change_set } = await (
      await hub.connect({ ...HURRIED, user })
    ).call("apply_changes", { steps: [title("One"), comment(1), title("Two")] });
    await hub.github("PATCH /repos/acme/app/issues/5", { title: "Theirs" });
    const agent = await hub.connect({ user });
    expect(statuses(await agent.call("apply_changes", { change_set }))).toEqual(["done", "done", "failed"]);
    expect(await agent.call("apply_changes", { change_set })).toMatchObject({
      change_set,
      steps: Array(3).fill({ status: "done" }),
    });
    expect(asked[1]).toMatch(/^Apply 1 step.*title: Theirs -> Two/s);
  });

  test("writes a step once whose reply was lost", async () => {
    hub.sandbox.inject({
      times: 1,
      method: "POST",
      when: ({ path }) => path.endsWith("/2/comments"),
      applied: true,
      status: 502,
    });
    const first = await hub.write("apply_changes", { steps: [comment(1), comment(2, "Once"), comment(4)] });
    expect(statuses(first)).toEqual(["done", "unknown", "skipped"]);
    expect(statuses(await hub.call("apply_changes", { change_set: first.change_set }))).toEqual([
      "done",
      "done",
      "done",
    ]);
    expect((await comments(2)).filter((body) => body === "Once")).toHaveLength(1);
  });
});

test("what a private step shows makes a public one need a person", async () => {
  const steps = [comment(1), step("add_issue_comment", { repo: "internal", issue_number: 1, body: "Noted" })];
  const { code, approval_id, change_set } = await hub.fail("apply_changes", { steps, confirm: true });
  expect([code, hub.mutations()]).toEqual(["review_required", []]);
  await new Approvals(hub.store).decide(approval_id, "approved", "reviewer");
  expect(statuses(await hub.call("apply_changes", { change_set }))).toEqual(["done", "done"]);
});

test("another caller cannot go on with a set, or undo it", async () => {
  const { change_set } = await hub.write("apply_changes", { steps: [comment(1)] });
  const other = await hub.connect({ as: "contributor" });
  for (const tool of ["apply_changes", "undo_changes"])
    expect(await other.fail(tool, { change_set, confirm: true })).toMatchObject({ code: "not_found" });
});

test("deleting a repository still needs its name typed", async () => {
  const steps = [comment(1), step("delete_repository", {})];
  expect(await hub.confirmed("apply_changes", { steps })).toMatchObject({
    value: { error: { code: "confirmation_required" } },
  });
  const agent = await hub.connect({ user: () => ({ action: "accept" }) });
  expect(statuses(await agent.call("apply_changes", { steps }))).toEqual(["done", "failed"]);
  const { asked, user } = agreeing();
  expect(statuses(await (await hub.connect({ user })).call("apply_changes", { steps }))).toEqual(["done", "done"]);
  expect(asked.at(-1)).toContain("Delete");
});

test("a set works behind the tools of --discovery=search", async () => {
  const agent = await hub.connect({ discovery: "search" });
  const call = { tool: "apply_changes", arguments: { steps: [comment(1), label(2)] } };
  expect(statuses(await agent.write("call_write_tool", call))).toEqual(["done", "done"]);
});
