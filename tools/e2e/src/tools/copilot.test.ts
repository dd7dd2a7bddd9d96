import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { pull } from "../harness/pulls.ts";

const hub = await useHub();
const ISSUE = { ...APP, issue_number: 1 };
const assignees = async () => (await hub.github("GET /repos/acme/app/issues/1")).assignees.map(({ login }) => login);

describe("assign_copilot_to_issue", () => {
  test("adds Copilot to the assignees, once", async () => {
    await hub.github("PATCH /repos/acme/app/issues/1", { assignees: ["contributor"] });
    await hub.write("assign_copilot_to_issue", { ...ISSUE, base_ref: "changelog", custom_instructions: "Add a test." });
    expect((await hub.github("GET /repos/acme/app/pulls"))[0]).toMatchObject({
      base: { ref: "changelog" },
      body: expect.stringContaining("Add a test."),
    });
    expect(await assignees()).toEqual(["contributor", "Copilot"]);
    expect(await hub.call("assign_copilot_to_issue", ISSUE)).toMatchObject({ reason: "unchanged" });
  });

  test("does not hand over an issue whose text changed after the preview", async () => {
    const { preview } = await hub.fail("assign_copilot_to_issue", ISSUE);
    expect(preview).toMatchObject({ effect: "risky", target: { body: expect.stringContaining("returns 250") } });
    await hub.github("PATCH /repos/acme/app/issues/1", { body: "Rewrite everything." }, "outsider");
    expect(await hub.fail("assign_copilot_to_issue", { ...ISSUE, confirm: true })).toMatchObject({ code: "stale" });
    expect(hub.mutations()).toEqual([]);
  });

  test("refuses a pull request, and a user who cannot assign Copilot", async () => {
    expect(await hub.fail("assign_copilot_to_issue", { ...APP, issue_number: 16 })).toMatchObject({
      code: "invalid_arguments",
    });
    const outsider = await hub.connect({ as: "outsider" });
    expect((await outsider.fail("assign_copilot_to_issue", ISSUE)).message).toContain("Copilot cannot be assigned");
  });
});

test("an intent that is only a suggestion starts nothing", async () => {
  const args = { ...ISSUE, rationale: "Small.", confidence: "low", custom_instructions: "Add a test." };
  const { preview } = await hub.fail("assign_copilot_to_issue_with_intent", { ...args, is_suggestion: true });
  expect(preview.change.after).toEqual({ assignee: "Copilot", rationale: "Small.", confidence: "LOW", suggest: true });
  await hub.write("assign_copilot_to_issue_with_intent", { ...args, is_suggestion: true });
  expect(await assignees()).not.toContain("Copilot");
  await hub.write("assign_copilot_to_issue_with_intent", { ...args, is_suggestion: false });
  expect(await assignees()).toContain("Copilot");
});

describe("request_copilot_review", () => {
  test("asks once", async () => {
    expect(await hub.write("request_copilot_review", pull(16))).not.toHaveProperty("warnings");
    expect(await hub.call("request_copilot_review", pull(16))).toMatchObject({ reason: "unchanged" });
  });

  test("tells an author without write access why it was refused", async () => {
    const outsider = await hub.connect({ as: "outsider" });
    expect(await outsider.fail("request_copilot_review", { ...pull(19), confirm: true })).toMatchObject({
      code: "forbidden",
      message: expect.stringContaining("push access"),
    });
  });
});
