import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { pull, pushTo } from "../harness/pulls.ts";

const hub = await useHub();
const read = (method, pullNumber, args) => hub.call("pull_request_read", { ...pull(pullNumber), method, ...args });
const stored = (number) => hub.github(`GET /repos/acme/app/pulls/${number}`);
const containing = (text) => expect.stringContaining(text);
const REVIEWERS = "/repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers";

describe("get_status", () => {
  test.for([
    [14, "success"],
    [17, "failure"],
    [18, "pending"],
  ])("of #%i is %s, counting check runs", async ([number, state]) => {
    expect(await read("get_status", number)).toMatchObject({ state });
  });

  test("of a head that nothing ran on is none", async () => {
    const sha = await pushTo(hub, "any-case-codes");
    expect(await read("get_status", 16)).toEqual({ state: "none", sha, total_count: 0 });
  });

  test("is not a success when the token cannot read check runs", async () => {
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/commits/{ref}/check-runs", status: 403 });
    expect(await read("get_status", 16)).toMatchObject({
      state: "unknown",
      statuses: [{ state: "success" }],
      warnings: [containing("Check runs")],
    });
  });
});

describe("create_pull_request", () => {
  const args = { ...APP, title: "Again", head: "changelog", base: "main" };
  const closeTwin = () => hub.github("PATCH /repos/acme/app/pulls/14", { state: "closed" });

  test.for([
    [{}, "conflict", "#14 already"],
    [{ head: "outsider:fix-typo" }, "conflict", "#19 already"],
    [{ head: "thousands" }, "conflict", "no commits"],
    [{ head: "nowhere" }, "not_found", "cannot be compared"],
    [{ reviewers: ["other/core"] }, "invalid_arguments", "Only teams of acme"],
  ])("refuses %j before asking anyone", async ([changed, code, message]) => {
    expect(await hub.fail("create_pull_request", { ...args, ...changed })).toMatchObject({
      code,
      message: containing(message),
    });
  });

  test("opens one from a fork", async () => {
    await hub.github("PATCH /repos/acme/app/pulls/19", { state: "closed" });
    const outsider = await hub.connect({ as: "outsider" });
    const { number } = await outsider.write("create_pull_request", { ...args, head: "outsider:fix-typo", draft: true });
    expect(await stored(number)).toMatchObject({ draft: true, head: { repo: { full_name: "outsider/app" } } });
  });

  test("reports the pull request when only its reviewers fail", async () => {
    await closeTwin();
    const result = await hub.write("create_pull_request", { ...args, reviewers: ["outsider"] });
    expect(result).toMatchObject({ written: true, failed: [{ step: "request reviews" }] });
    expect(await stored(result.number)).toMatchObject({ title: "Again", requested_reviewers: [] });
  });

  test("does not propose commits that came after the preview", async () => {
    await closeTwin();
    await hub.call("create_pull_request", { ...args, confirm: false });
    await pushTo(hub, "changelog");
    expect(await hub.fail("create_pull_request", { ...args, confirm: true })).toMatchObject({ code: "stale" });
    expect(hub.mutations()).toEqual([]);
  });
});

describe("update_pull_request", () => {
  const update = (number, args) => hub.write("update_pull_request", { ...pull(number), ...args });

  test("changes fields, draft state and reviewers in one call", async () => {
    await update(18, { title: "Gift cards", base: "changelog", draft: false, reviewers: ["contributor", "acme/core"] });
    expect(await stored(18)).toMatchObject({
      title: "Gift cards",
      base: { ref: "changelog" },
      draft: false,
      requested_reviewers: [{ login: "contributor" }],
      requested_teams: [{ slug: "core" }],
    });
  });

  test("clears the body only when told to", async () => {
    await update(17, { title: "Tax", body: "" });
    expect((await stored(17)).body).toBe("Closes #9");
    await update(17, { clear: ["body"] });
    expect((await stored(17)).body).toBeFalsy();
  });

  test("edits a part of the body, shows the diff and keeps the rest", async () => {
    await hub.github("PATCH /repos/acme/app/pulls/17", { body: "- [ ] Te\u200bst\r\n- [ ] Docs\r\n" });
    const args = { ...pull(17), edits: [{ old_text: "[ ] Docs", new_text: "[x] Docs" }] };
    expect((await hub.call("update_pull_request", { ...args, confirm: false })).preview.change.diff).toContain(
      "+- [x] Docs",
    );
    expect(await hub.write("update_pull_request", args)).not.toHaveProperty("body");
    expect((await stored(17)).body).toBe("- [ ] Te\u200bst\r\n- [x] Docs\r\n");
  });

  test("does not overwrite a body that changed after the preview", async () => {
    const args = { ...pull(17), body: "Mine" };
    await hub.call("update_pull_request", { ...args, confirm: false });
    await hub.github("PATCH /repos/acme/app/pulls/17", { body: "Theirs" });
    expect(await hub.fail("update_pull_request", { ...args, confirm: true })).toMatchObject({ code: "stale" });
    expect((await stored(17)).body).toBe("Theirs");
  });

  test("warns when a replacement drops most of the body", async () => {
    await hub.github("PATCH /repos/acme/app/pulls/17", { body: "Long. ".repeat(100) });
    expect((await update(17, { body: "Short." })).warnings).toEqual([containing("shrinks")]);
  });

  test("sends nothing when all is as asked", async () => {
    const args = { ...pull(17), title: "Add sales tax", draft: false, base: "main", reviewers: ["ACME/core"] };
    expect(await hub.call("update_pull_request", args)).toMatchObject({ written: false, reason: "unchanged" });
    expect(hub.mutations()).toEqual([]);
  });

  test("names a later step that failed, and reports what landed", async () => {
    hub.sandbox.inject({ route: REVIEWERS, status: 422 });
    const result = await update(18, { title: "Gift cards", reviewers: ["contributor"] });
    expect(result).toMatchObject({ written: true, title: "Gift cards", failed: [{ step: "request reviews" }] });
    expect(result).not.toHaveProperty("requested_reviewers");
  });

  test("closes last and reopens first, so that the draft state can change with either", async () => {
    expect(await update(17, { state: "closed", draft: true })).toMatchObject({ state: "closed", draft: true });
    expect(await update(17, { state: "open", draft: false })).not.toHaveProperty("failed");
    expect(await stored(17)).toMatchObject({ state: "open", draft: false });
  });

  test.for([
    [15, { state: "open" }, "has been merged"],
    [17, { reviewers: ["Contributor"] }, "author"],
    [17, {}, "at least one"],
    [17, { body: "New", edits: [{ old_text: "#9", new_text: "#8" }] }, "only one"],
  ])("refuses on #%i %j", async ([number, args, message]) => {
    expect((await hub.fail("update_pull_request", { ...pull(number), ...args })).message).toContain(message);
  });
});

describe("update_pull_request_branch", () => {
  test("merges the base in, once", async () => {
    const { head } = await stored(14);
    await hub.write("update_pull_request_branch", { ...pull(14), expectedHeadSha: head.sha.slice(0, 7) });
    expect((await hub.github("GET /repos/acme/app/commits/changelog")).parents).toMatchObject([{ sha: head.sha }, {}]);
    expect(await hub.call("update_pull_request_branch", pull(14))).toMatchObject({ reason: "unchanged" });
  });

  test("refuses conflicts and an unexpected head before asking anyone", async () => {
    expect(await hub.fail("update_pull_request_branch", pull(13))).toMatchObject({ code: "conflict" });
    expect(await hub.fail("update_pull_request_branch", { ...pull(14), expectedHeadSha: "0000000" })).toMatchObject({
      code: "stale",
    });
  });

  test("hands GitHub the head, for a push that comes after planning", async () => {
    const before = await stored(14);
    const sha = await pushTo(hub, "changelog");
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/pulls/{pull_number}", body: before, times: 1 });
    expect(await hub.fail("update_pull_request_branch", { ...pull(14), confirm: true })).toMatchObject({
      code: "stale",
    });
    expect((await stored(14)).head.sha).toBe(sha);
  });
});

test("the granular feature swaps three tools for twelve", async () => {
  const namesOf = async (features) =>
    (await hub.connect({ toolsets: ["pull_requests"], features })).tools.map(({ name }) => name);
  const [plain, granular] = [await namesOf([]), await namesOf(["pull_requests_granular"])];
  expect(plain.filter((name) => !granular.includes(name))).toEqual([
    "add_comment_to_pending_review",
    "pull_request_review_write",
    "update_pull_request",
  ]);
  expect(granular.filter((name) => !plain.includes(name))).toHaveLength(12);
});
