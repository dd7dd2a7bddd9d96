import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { addRules, pull, pushTo, requireQueue, startReview } from "../harness/pulls.ts";

const hub = await useHub();
const containing = (text) => expect.stringContaining(text);
const readiness = (number) => hub.call("get_merge_readiness", pull(number));
const review = (number, event) => hub.github(`POST /repos/acme/app/pulls/${number}/reviews`, { event, body: "Seen." });

describe("get_merge_readiness", () => {
  test("keeps what blocks a merge apart from what it would leave open", async () => {
    await startReview(hub);
    expect(await readiness(17)).toMatchObject({
      ready: false,
      blockers: ["Required checks that failed: 1.", "A reviewer has requested changes."],
      concerns: ["Optional checks that failed: 1.", "Unresolved threads: 2."],
      checks: {
        state: "failure",
        passed: 1,
        not_passed: [
          { name: "coverage", required: false },
          { name: "test", required: true, id: expect.any(Number) },
        ],
      },
      reviews: [{ user: "maintainer", state: "CHANGES_REQUESTED" }],
      requested_reviewers: ["acme/core"],
      unresolved_threads: [{ line: 5 }, { line: 6 }],
    });
  });

  test.for([
    [13, "conflicts"],
    [14, "up to date"],
    [15, "has been merged"],
    [18, "draft"],
    [18, "still running"],
    [19, "approving review"],
  ])("says of #%i: %s", async ([number, reason]) => {
    expect(await readiness(number)).toMatchObject({
      ready: false,
      blockers: expect.arrayContaining([containing(reason)]),
    });
  });

  test("notices a head that nothing has run on, and an approval of an earlier one", async () => {
    await pushTo(hub, "any-case-codes");
    expect(await readiness(16)).toMatchObject({
      blockers: [containing("have not reported")],
      concerns: [containing("No checks")],
      checks: { state: "none", not_passed: [{ name: "test", state: "missing" }] },
      reviews: [{ state: "APPROVED", outdated: true }],
    });
  });

  test("takes a reviewer's last verdict, which a comment does not withdraw", async () => {
    for (const event of ["REQUEST_CHANGES", "APPROVE", "COMMENT"]) await review(16, event);
    expect(await readiness(16)).toMatchObject({ ready: true, reviews: [{ user: "maintainer", state: "APPROVED" }] });
  });

  test("reads rulesets beside the branch's protection", async () => {
    const reviews = {
      dismiss_stale_reviews_on_push: false,
      require_code_owner_review: false,
      require_last_push_approval: false,
    };
    await addRules(
      hub,
      {
        type: "required_status_checks",
        parameters: { required_status_checks: [{ context: "audit" }], strict_required_status_checks_policy: false },
      },
      {
        type: "pull_request",
        parameters: { ...reviews, required_approving_review_count: 0, required_review_thread_resolution: true },
      },
    );
    expect(await readiness(16)).toMatchObject({
      ready: false,
      mergeable_state: "blocked",
      checks: { state: "pending", not_passed: [{ name: "audit" }] },
    });
    expect((await readiness(17)).blockers).toContain("Threads that must be resolved: 2.");
  });

  test("is never ready on what it could not read", async () => {
    const anonymous = await hub.connect({ as: null });
    expect(await anonymous.call("get_merge_readiness", pull(16))).toMatchObject({
      ready: false,
      blockers: [],
      concerns: [containing("could not be read")],
    });
    expect((await anonymous.call("get_merge_readiness", pull(19))).blockers).toEqual([
      containing("A branch rule is not met"),
    ]);
  });
});

describe("auto-merge", () => {
  test("merges once the requirements are met", async () => {
    await hub.write("enable_auto_merge", { ...pull(19), merge_method: "squash", commit_title: "Typo" });
    expect(await readiness(19)).toMatchObject({ state: "open", auto_merge: true });
    expect(await hub.call("enable_auto_merge", pull(19))).toMatchObject({
      reason: "unchanged",
      merge_method: "squash",
    });
    await review(19, "APPROVE");
    expect(await hub.github("GET /repos/acme/app/commits/main")).toMatchObject({
      parents: [{}],
      commit: { message: containing("Typo") },
    });
    expect((await hub.fail("disable_auto_merge", pull(19))).message).toContain("has been merged");
  });

  test("can be turned off again", async () => {
    await hub.write("enable_auto_merge", pull(19));
    await hub.write("disable_auto_merge", pull(19));
    await review(19, "APPROVE");
    expect(await readiness(19)).toMatchObject({ state: "open", ready: true });
    expect(await hub.call("disable_auto_merge", pull(19))).toMatchObject({ reason: "unchanged" });
  });

  test("ends when someone without write access pushes", async () => {
    await hub.write("enable_auto_merge", pull(19));
    await hub.github(
      "PUT /repos/outsider/app/contents/NOTES.md",
      { branch: "fix-typo", message: "More", content: btoa("More") },
      "outsider",
    );
    expect(await readiness(19)).not.toHaveProperty("auto_merge");
  });

  test("is destructive, and held to the head of its preview", async () => {
    expect(await hub.fail("enable_auto_merge", pull(17))).toMatchObject({ preview: { effect: "destructive" } });
    await pushTo(hub, "sales-tax");
    expect(await hub.fail("enable_auto_merge", { ...pull(17), confirm: true })).toMatchObject({ code: "stale" });
  });

  test("is refused for a pull request that needs no waiting, with the tool to use", async () => {
    expect((await hub.fail("enable_auto_merge", pull(16))).hint).toContain("merge_pull_request");
  });
});

describe("a merge queue", () => {
  test("is where a refused merge points", async () => {
    await requireQueue(hub);
    expect(await hub.fail("merge_pull_request", { ...pull(16), confirm: true })).toMatchObject({
      code: "conflict",
      hint: expect.stringMatching(/enqueue_pull_request.*maintenance/),
    });
  });

  test("is joined once, and left", async () => {
    await requireQueue(hub);
    await hub.write("enqueue_pull_request", pull(16));
    expect((await readiness(16)).merge_queue).toEqual({ queued: true, position: 1, state: "queued" });
    expect(await hub.call("enqueue_pull_request", pull(16))).toMatchObject({ reason: "unchanged" });
    await hub.write("dequeue_pull_request", pull(16));
    expect((await readiness(16)).merge_queue).toEqual({ queued: false });
  });

  test("must exist", async () => {
    expect((await hub.fail("enqueue_pull_request", pull(16))).message).toContain("without a merge queue");
  });
});
