import { invalidArguments } from "@hubward/core/internal";

/** `resource_id` is a string because a workflow may go by its file name. All else goes by number. */
export function numericId(resource_id: string, kind: "run" | "job" | "artifact"): number {
  if (/^\d{1,15}$/.test(resource_id)) return Number(resource_id);
  throw invalidArguments(`\`resource_id\` must be the ${kind}'s numeric id`, "`actions_list` gives the ids.");
}

/** Results name a workflow by its path, but GitHub's routes take only the file's name. */
export function workflowId(idOrFile: string): string {
  return idOrFile.replace(/^\.github\/workflows\//, "");
}
