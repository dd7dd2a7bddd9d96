import { unknownAction } from "../actions.ts";
import { CHANGES_COMMAND, type Job } from "../changes/job.ts";
import type { Invocation } from "../subcommands.ts";

const ACTIONS: Record<string, () => Promise<(job: Job, named: string) => Promise<void>>> = {
  list: async () => (await import("../changes/list.ts")).list,
  show: async () => (await import("../changes/show.ts")).show,
  apply: async () => (await import("../changes/send.ts")).apply,
  undo: async () => (await import("../changes/send.ts")).undo,
};

export async function run({ operands: [action = "list", named], options, lifetime }: Invocation): Promise<void> {
  const load = Object.hasOwn(ACTIONS, action) ? ACTIONS[action] : undefined;
  if (!load) throw unknownAction(action, Object.keys(ACTIONS));
  if (action === "list" && named !== undefined) throw new Error("`list` takes no ID. Use `hubward changes show ID`.");
  if (action !== "list" && named === undefined)
    throw new Error(`Say which: hubward changes ${action} ${action === "undo" ? "ID" : "ID|FILE"}.`);
  const perform = await load();
  await perform({ values: options(CHANGES_COMMAND), lifetime }, named ?? "");
}
