import type { AuditChange } from "@hubward/core/formats";
import { Refusal } from "@hubward/changes";
import type { Records } from "../records/index.ts";

/** The text that was in force before the edit on line `number`, unless the log no longer has it. */
export async function findEarlierPolicy({ audit, activity }: Records, number: number): Promise<string | undefined> {
  const edit = Number.isSafeInteger(number) && number > 0 ? (await audit.line(number))?.event : undefined;
  if (edit?.type !== "change") throw new Refusal("not_found", `Line ${number} of the log is not an edit.`);
  if (edit.previous_text !== undefined) return edit.previous_text;
  for await (const { event } of activity.matching({ caller: edit.by, before: number })) {
    if (event.type !== "change" || (pathOf(event) ?? pathOf(edit)) !== (pathOf(edit) ?? pathOf(event))) continue;
    const text = event.policy === undefined ? event.previous_text : event.text;
    if (text !== undefined) return text;
  }
  return undefined;
}

/** Two policies may have one name. Only an edit that came into force says where its file is. */
function pathOf({ reason, policy }: AuditChange): string | undefined {
  return policy && reason.split(" is in force: ")[1];
}
