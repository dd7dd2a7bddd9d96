import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { addRules, pull, pushTo, requireQueue } from "../harness/pulls.ts";

// The default user is an administrator, whom the protection of `main` does not bind.
const hub = await useHub({ confirm: "none" });
const containing = (text) => expect.stringContaining(text);
const refused = (rule) => ({ code: "conflict", message: containing(rule), hint: containing("bypass_rules: true") });
const BYPASS = { bypass_rules: true };

function restrict(branch, ...rules) {
  const conditions = { ref_name: { include: [`refs/heads/${branch}`], exclude: [] } };
  return hub.github("POST /repos/acme/app/rulesets", { name: "Rules", enforcement: "active", conditions, rules });
}

describe("a merge", () => {
  test.for([
    [17, "Required checks that failed: 1. A reviewer has requested changes."],
    [19, "It needs an approving review."],
    [14, "up to date"],
  ])("of #%i skips a rule only when the call says so", async ([number, rule]) => {
    expect(await hub.fail("merge_pull_request", { ...pull(number), confirm: true })).toMatchObject(refused(rule));
    const args = { ...pull(number), ...BYPASS };
    expect((await hub.call("merge_pull_request", { ...args, confirm: false })).warnings).toEqual([containing(rule)]);
    expect(hub.mutations()).toEqual([]);
    expect(await hub.write("merge_pull_request", args)).toMatchObject({ merged: true });
  });

  test("is held to a ruleset, and to a queue", async () => {
    const parameters = { required_status_checks: [{ context: "audit" }], strict_required_status_checks_policy: false };
    await requireQueue(hub);
    expect(await hub.fail("merge_pull_request", pull(16))).toMatchObject(refused("merge queue"));
    await addRules(hub, { type: "required_status_checks", parameters });
    expect(await hub.fail("merge_pull_request", pull(16))).toMatchObject(refused("have not reported: 1"));
    expect(hub.mutations()).toEqual([]);
  });

  test("waits while GitHub has no merge state", async () => {
    const rewrite = (reply) => ({ ...reply, mergeable: null, mergeable_state: "unknown" });
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/pulls/{pull_number}", rewrite });
    const agent = await hub.connect();
    expect(await agent.fail("merge_pull_request", pull(17))).toMatchObject({ code: "unavailable" });
    expect(hub.mutations()).toEqual([]);
  });

  test("that was previewed skipping one rule does not skip another", async () => {
    const args = { ...pull(19), ...BYPASS };
    const agent = await hub.connect({ confirm: "all" });
    await agent.call("merge_pull_request", { ...args, confirm: false });
    await hub.github("POST /repos/acme/app/pulls/19/reviews", { event: "REQUEST_CHANGES", body: "No." }, "contributor");
    expect(await agent.fail("merge_pull_request", { ...args, confirm: true })).toMatchObject({ code: "stale" });
  });
});

describe("a commit", () => {
  const COMMIT = { ...APP, branch: "main", message: "Tidy up" };

  test.for([
    ["create_or_update_file", { path: "NOTICE", content: "Acme\n" }],
    ["push_files", { files: [{ path: "NOTICE", content: "Acme\n" }] }],
    ["delete_file", { path: "README.md" }],
  ])("by %s skips a protection only when the call says so", async ([tool, args]) => {
    expect(await hub.fail(tool, { ...COMMIT, ...args })).toMatchObject(refused("through a pull request"));
    expect(hub.mutations()).toEqual([]);
    await hub.call(tool, { ...COMMIT, ...args, ...BYPASS, confirm: false });
    expect(await hub.write(tool, { ...COMMIT, ...args, ...BYPASS })).toMatchObject({
      written: true,
      warnings: [containing("skips rules of the branch main")],
    });
  });

  test("is refused under a protection that the token cannot read", async () => {
    const contributor = await hub.connect({ as: "contributor" });
    expect(await contributor.fail("delete_file", { ...COMMIT, path: "README.md" })).toMatchObject(
      refused("cannot read"),
    );
  });

  test("is held only to the rules that bear on it", async () => {
    const args = { ...COMMIT, branch: "sales-tax", path: "README.md" };
    await restrict("sales-tax", { type: "deletion" });
    expect(await hub.call("delete_file", { ...args, confirm: false })).not.toHaveProperty("warnings");
    await restrict("sales-tax", { type: "merge_queue" });
    expect(await hub.fail("delete_file", args)).toMatchObject(refused("merge queue"));
  });

  test("that updates a pull request's branch is held to that branch's rules", async () => {
    await pushTo(hub, "main");
    await restrict("sales-tax", { type: "merge_queue" });
    expect(await hub.fail("update_pull_request_branch", pull(17))).toMatchObject(refused("merge queue"));
    expect(hub.mutations()).toEqual([]);
  });
});

test.for([
  ["create_branch", "creation", { branch: "release" }],
  ["push_files", "creation", { branch: "release", message: "Start", files: [{ path: "NOTICE", content: "Acme\n" }] }],
  ["delete_branch", "deletion", { branch: "thousands" }],
])("%s skips a ruleset on %s only when the call says so", async ([tool, type, args]) => {
  await restrict(args.branch, { type });
  expect(await hub.fail(tool, { ...APP, ...args })).toMatchObject(refused("is restricted"));
  expect(hub.mutations()).toEqual([]);
  await hub.call(tool, { ...APP, ...args, ...BYPASS, confirm: false });
  expect(await hub.write(tool, { ...APP, ...args, ...BYPASS })).toMatchObject({ written: true });
});
