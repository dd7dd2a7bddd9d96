import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const label = (method, name, args = {}) => ({ ...APP, method, name, ...args });

test("any name survives the way to GitHub and back", async () => {
  const name = "area/C# 100%? 🐛";
  await hub.write("label_write", label("create", name, { color: "ffffff" }));
  expect(await hub.call("get_label", { ...APP, name })).toMatchObject({ name });
  await hub.write("issue_write", { ...APP, method: "update", issue_number: 12, add_labels: [name] });
  await hub.write("issue_write", { ...APP, method: "update", issue_number: 12, remove_labels: [name] });
  expect(await hub.github("GET /repos/acme/app/issues/12/labels")).toEqual([]);
});

test("the list goes on past 100", async () => {
  await hub.github("POST /repos/acme/app/issues/1/labels", {
    labels: Array.from({ length: 99 }, (_, index) => `l${index}`),
  });
  expect((await hub.pages("list_label", APP)).map(({ items }) => items.length)).toEqual([100, 5]);
});

test("creating does not overwrite", async () => {
  expect(await hub.fail("label_write", label("create", "BUG", { color: "000000" }))).toMatchObject({
    code: "conflict",
  });
  expect(await hub.call("label_write", label("create", "bug", { color: "D73A4A" }))).toMatchObject({
    reason: "unchanged",
  });
});

test("a description can be cleared", async () => {
  await hub.write("label_write", label("update", "bug", { clear: ["description"] }));
  expect(await hub.github("GET /repos/acme/app/labels/bug")).toMatchObject({ description: "", color: "d73a4a" });
});

test("deleting is destructive, and held to the label that was shown", async () => {
  expect((await hub.fail("label_write", label("delete", "bug"))).preview.effect).toBe("destructive");
  await hub.github("DELETE /repos/acme/app/labels/bug");
  await hub.github("PATCH /repos/acme/app/labels/question", { new_name: "bug" });
  expect(await hub.fail("label_write", label("delete", "bug", { confirm: true }))).toMatchObject({ code: "stale" });
});
