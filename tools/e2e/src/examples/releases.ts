import { z } from "zod";
import type { Example, Move } from "../harness/examples.ts";
import { APP, type Hub } from "../harness/hub.ts";
import { byPush } from "../harness/moves.ts";

async function findDraft(hub: Hub): Promise<number | undefined> {
  return z.array(z.object({ id: z.number() })).parse(await hub.github("GET /repos/acme/app/releases"))[0]?.id;
}

const renameDraft: Move = async (hub) =>
  hub.github(`PATCH /repos/acme/app/releases/${await findDraft(hub)}`, { name: "Currencies" });

export const examples: Example[] = [
  { tool: "list_releases", args: APP, shows: { items: [{ draft: true }, { name: "1.1.0" }, { name: "1.0.0" }] } },
  { tool: "get_latest_release", args: APP, shows: { tag_name: "v1.1.0" } },
  {
    tool: "get_release_by_tag",
    args: { ...APP, tag: "v1.0.0" },
    shows: { body: "The first release: totals and formatted prices." },
  },
  { tool: "generate_release_notes", args: { ...APP, tag: "v1.2.0" }, shows: { name: "v1.2.0" } },
  {
    tool: "create_release",
    args: { ...APP, tag: "v2.0.0", generate_notes: true },
    shows: { tag_name: "v2.0.0", draft: true },
    move: byPush("main"),
  },
  {
    tool: "update_release",
    args: { ...APP, tag: "v1.2.0", name: "Euros" },
    shows: { name: "Euros", draft: true },
    move: renameDraft,
  },
  {
    tool: "publish_release",
    args: { ...APP, tag: "v1.2.0" },
    shows: { tag_name: "v1.2.0", draft: false },
    move: byPush("main"),
  },
  {
    tool: "delete_draft_release",
    args: APP,
    given: async (hub) => ({ release_id: await findDraft(hub) }),
    shows: { deleted: true },
    move: renameDraft,
  },
];
