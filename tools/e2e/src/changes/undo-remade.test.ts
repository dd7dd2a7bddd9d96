import { describe, expect, test } from "vitest";
import { agree } from "../harness/clients.ts";
import { guard } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { ALLOW_ALL, step } from "./steps.ts";

const hub = await useHub();

const ROADMAP = { owner: "acme", project_number: 1 };
const write = (method, args) => ({ tool: "projects_write", arguments: { method, ...ROADMAP, ...args } });
const list = async (what, args) =>
  (await hub.call("projects_list", { method: `list_project_${what}`, ...ROADMAP, ...args })).items;

describe.for(["server", "proxy"])(
  "at the %s, an undo takes back the changes to what its set has then deleted",
  (place) => {
    async function applyAndUndo(steps) {
      const options = { user: agree };
      const agent = await (place === "server"
        ? hub.connect(options)
        : guard(hub.service(), { rules: [ALLOW_ALL] }, options));
      const { change_set, failed } = await agent.call("apply_changes", { steps });
      const undone = await agent.call("undo_changes", { change_set });
      expect([failed, undone.failed, undone.not_undone]).toEqual([undefined, undefined, []]);
    }

    test("a view", async () => {
      const [{ id: view_id, name }] = await list("views");
      await applyAndUndo([
        write("update_project_view", { view_id, name: "Renamed" }),
        write("delete_project_view", { view_id }),
      ]);
      expect((await list("views")).at(-1).name).toBe(name);
    });

    test("an item", async () => {
      const [{ id: item_id, fields }] = await list("items", { field_names: ["Status"] });
      const updated_field = { name: "Status", value: "Done" };
      await applyAndUndo([
        write("update_project_item", { item_id, updated_field }),
        write("delete_project_item", { item_id }),
      ]);
      expect((await list("items", { field_names: ["Status"] })).at(-1).fields).toEqual(fields);
    });

    test("a pending review and its comment", async () => {
      const reviews = () => hub.github("GET /repos/acme/app/pulls/16/reviews");
      const [before, [{ filename: path }]] = await Promise.all([
        reviews(),
        hub.github("GET /repos/acme/app/pulls/16/files"),
      ]);
      const pull = { ...APP, pullNumber: 16 };
      await applyAndUndo([
        step("pull_request_review_write", { ...pull, method: "create" }),
        step("add_comment_to_pending_review", { ...pull, path, subjectType: "FILE", body: "Why?" }),
        step("pull_request_review_write", { ...pull, method: "delete_pending" }),
      ]);
      expect(await reviews()).toEqual(before);
    });
  },
);
