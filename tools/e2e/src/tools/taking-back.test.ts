import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { pull } from "../harness/pulls.ts";

const hub = await useHub({ confirm: "none" });
const REPO = "/repos/acme/app";
const previewOf = async (tool, args) => (await hub.call(tool, { ...args, confirm: false })).preview;

test("only one's own verdict can be withdrawn, and it then counts no more", async () => {
  const review = (login) =>
    hub.github(`POST ${REPO}/pulls/19/reviews`, { event: "REQUEST_CHANGES", body: "No." }, login);
  const [theirs, own] = [await review("contributor"), await review("maintainer")];
  expect(await hub.fail("withdraw_review", { ...pull(19), review_id: theirs.id })).toMatchObject({ code: "forbidden" });
  await hub.call("withdraw_review", { ...pull(19), review_id: own.id });
  const reviews = await hub.github(`GET ${REPO}/pulls/19/reviews`);
  expect(reviews.map(({ state }) => state)).toEqual(["CHANGES_REQUESTED", "DISMISSED"]);
});

test("a published release is not deleted as a draft", async () => {
  const { id } = await hub.github(`GET ${REPO}/releases/latest`);
  expect(await hub.fail("delete_draft_release", { ...APP, release_id: id })).toMatchObject({ code: "conflict" });
  expect(hub.mutations()).toEqual([]);
});

test("someone else's reaction is not removed, and one's own is not added twice", async () => {
  const name = { ...APP, issue_number: 6 };
  await hub.github(`POST ${REPO}/issues/6/reactions`, { content: "heart" }, "outsider");
  await hub.github(`POST ${REPO}/issues/6/reactions`, { content: "eyes" });
  expect(await hub.call("remove_reaction", { ...name, content: "heart" })).toMatchObject({ written: false });
  expect(await hub.call("add_issue_comment", { ...name, reaction: "eyes" })).toMatchObject({ written: false });
  expect(hub.mutations()).toEqual([]);
});

test("a preview says what this very call would leave", async () => {
  const label = (name) => previewOf("issue_write", { ...APP, method: "update", issue_number: 6, add_labels: [name] });
  expect((await label("bug")).undo_leaves).toBeUndefined();
  expect((await label("brand new")).undo_leaves).toContain("new to the repository");
  expect(
    (await previewOf("add_issue_comment", { ...APP, issue_number: 6, reaction: "eyes" })).undo_leaves,
  ).toBeUndefined();
  expect((await previewOf("add_issue_comment", { ...APP, issue_number: 6, body: "Yes." })).undo_leaves).toContain(
    "gone out",
  );
  expect((await previewOf("create_release", { ...APP, tag: "v1.3.0", draft: false })).irreversible).toContain(
    "published",
  );
  expect((await previewOf("submit_review", { ...pull(19), event: "COMMENT", body: "Hm." })).irreversible).toContain(
    "submitted",
  );
});

test("a label and a milestone that were made and used in one set are deleted with its undo", async () => {
  const steps = [
    { id: "m", tool: "milestone_write", arguments: { ...APP, method: "create", title: "v2" } },
    { tool: "label_write", arguments: { ...APP, method: "create", name: "cart", color: "00aa00" } },
    {
      tool: "issue_write",
      arguments: { ...APP, method: "update", issue_number: 6, add_labels: ["cart"], milestone: "{{hubward:m.number}}" },
    },
  ];
  const { change_set } = await hub.call("apply_changes", { title: "Label", steps });
  expect((await hub.call("undo_changes", { change_set })).not_undone ?? []).toEqual([]);
  await expect(hub.github(`GET ${REPO}/labels/cart`)).rejects.toThrow("404");
  await expect(hub.github(`GET ${REPO}/milestones/3`)).rejects.toThrow("404");
});
