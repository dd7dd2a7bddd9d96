import { describe, expect, test } from "vitest";
import { agree } from "../harness/clients.ts";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ features: ["issues_granular", "issue_dependencies", "duplicate_detection"] });

const issue = (issue_number, args = {}) => ({ ...APP, issue_number, ...args });
const stored = (number, below = "") => hub.github(`GET /repos/acme/app/issues/${number}${below}`);

describe("the granular tools", () => {
  test("replace the two that they split", () => {
    const names = hub.tools.map(({ name }) => name);
    expect(names).toEqual(expect.arrayContaining(["create_issue", "update_issue_title", "add_sub_issue"]));
    expect(names.filter((name) => name.endsWith("issue_write"))).toEqual([]);
  });

  test("clear only through clear", async () => {
    expect(await hub.fail("update_issue_type", issue(1, { issue_type: null, confirm: true }))).toMatchObject({
      code: "invalid_arguments",
    });
    await hub.write("update_issue_type", issue(1, { clear: ["issue_type"] }));
    await hub.write("update_issue_milestone", issue(1, { clear: ["milestone"] }));
    await hub.write("update_issue_body", issue(1, { clear: ["body"] }));
    expect(await stored(1)).toMatchObject({ type: null, milestone: null, body: null });
  });

  test("show intents in the preview, and do not pass a suggestion off as a change", async () => {
    const intent = { rationale: "It asks something.", confidence: "medium", is_suggestion: true };
    const args = issue(1, { labels: ["bug", { name: "question", ...intent }] });
    expect((await hub.fail("update_issue_labels", args)).preview.change.after).toEqual({
      "intent for question": { ...intent, confidence: "MEDIUM" },
    });

    const results = [
      await hub.write("update_issue_labels", args),
      await hub.write(
        "update_issue_assignees",
        issue(1, { assignees: ["maintainer", { login: "contributor", ...intent }] }),
      ),
      await hub.write("update_issue_type", issue(1, { issue_type: "Task", ...intent })),
      await hub.write("update_issue_state", issue(1, { state: "closed", duplicate_of: 8, ...intent })),
    ];
    for (const result of results) {
      expect(result).toMatchObject({
        written: true,
        state: "open",
        labels: ["bug"],
        assignees: ["maintainer"],
        issue_type: "Bug",
      });
      expect(result.warnings).toEqual([expect.stringContaining("Only suggested")]);
    }
  });

  test("close with a rationale, and refuse a suggestion to reopen, which GitHub would carry out", async () => {
    await hub.write(
      "update_issue_state",
      issue(7, { state: "closed", state_reason: "not_planned", rationale: "Answered." }),
    );
    expect(
      await hub.fail("update_issue_state", issue(7, { state: "open", is_suggestion: true, confirm: true })),
    ).toMatchObject({ code: "invalid_arguments" });
    expect(await stored(7)).toMatchObject({ state: "closed", state_reason: "not_planned" });
  });

  test("set fields by the ids that list_issue_fields gives, and by no others", async () => {
    const [priority, estimate] = (await hub.call("list_issue_fields", APP)).items;
    const set = (...fields) => issue(1, { fields, confirm: true });
    expect((await hub.fail("set_issue_fields", set({ field_id: "I_other", text_value: "x" }))).message).toContain(
      "No issue field",
    );
    expect((await hub.fail("set_issue_fields", set({ field_id: estimate.id }))).message).toContain("exactly one value");
    await hub.call(
      "set_issue_fields",
      set(
        { field_id: priority.id, single_select_option_id: priority.options[2].id },
        { field_id: estimate.id, delete: true },
      ),
    );
    expect((await stored(1)).issue_field_values).toMatchObject([{ single_select_option: { name: "Low" } }]);
  });
});

describe("dependencies", () => {
  const blocking = issue(1, { method: "add", type: "blocking", related_repo: "internal", related_issue_number: 1 });

  test("can cross repositories, and the preview names the other one", async () => {
    expect((await hub.call("issue_dependency_write", { ...blocking, confirm: false })).preview).toMatchObject({
      related: [{ repository: "acme/internal", number: 1 }],
      change: { after: { blocking: "acme/internal#1" } },
    });
    await (await hub.connect({ user: agree })).call("issue_dependency_write", blocking);
    expect(hub.mutations()).toMatchObject([{ path: "/api/v3/repos/acme/internal/issues/1/dependencies/blocked_by" }]);
    expect((await hub.call("issue_dependency_read", issue(1, { method: "get_blocking" }))).items).toMatchObject([
      { repository: "acme/internal", state: "open" },
    ]);
    expect(await hub.write("issue_dependency_write", blocking)).toMatchObject({ reason: "unchanged" });
  });

  test("cannot be on the issue itself, under any name of its repository", async () => {
    expect((await hub.fail("issue_dependency_write", { ...blocking, related_repo: "cart" })).message).toContain(
      "cannot block itself",
    );
  });
});

describe("find_duplicate", () => {
  test("passes the threshold on", async () => {
    expect((await hub.call("find_duplicate", issue(12, { confidence_threshold: 0.99 }))).items).toEqual([]);
    expect((await hub.call("find_duplicate", issue(12, { confidence_threshold: 0 }))).items).toHaveLength(11);
  });

  test("does not take unranked issues for duplicates", async () => {
    const body = [await stored(1)];
    hub.sandbox.inject({ route: "/repos/{owner}/{repo}/issues/{issue_number}/semantically_similar", body });
    expect(await hub.fail("find_duplicate", issue(12))).toMatchObject({ code: "unavailable" });
  });
});
