import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const STATUS = { method: "create_project_status_update", owner: "acme", body: "On track." };

test.for([
  ["create_repository", { name: "notes" }, false],
  ["create_repository", { name: "notes", private: false }, true],
  ["fork_repository", APP, true],
  ["fork_repository", { owner: "acme", repo: "internal" }, false],
  ["create_gist", { filename: "notes.md", content: "A secret gist has an address." }, true],
  ["update_gist", { gist_id: "bb22", filename: "notes.md", content: "So has this one." }, true],
  ["dismiss_notification", { threadID: "9000000003", state: "done" }, false],
  ["mark_all_notifications_read", {}, false],
  ["manage_repository_notification_subscription", { ...APP, action: "watch" }, false],
  ["projects_write", { method: "create_project", owner: "acme", title: "Version 2" }, false],
  ["projects_write", { ...STATUS, project_number: 1 }, true],
  ["projects_write", { ...STATUS, project_number: 2 }, false],
])("the preview of %s %o says whether outsiders can read it", async ([tool, args, isPublic]) => {
  expect((await hub.call(tool, { ...args, confirm: false })).preview.public).toBe(isPublic);
});
