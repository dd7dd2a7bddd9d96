import type { Answer, Question } from "@hubward/mcp";
import type { Call } from "../call/call.ts";
import type { Description } from "./proposal.ts";

const HOUR_MS = 3_600_000;
const FIELD = "allow_for_an_hour";

/** An allowance is for one caller, tool and repository, and covers only plain writes that stay in that repository. */
function keyOf({ caller, tool }: Call, { plan, preview, pins }: Description): string | undefined {
  const { effect, repository, related = [] } = preview;
  const staysThere = related.every((thing) => (thing.repository ?? repository) === repository);
  return effect === "write" && repository !== undefined && staysThere && plan.typeToConfirm === undefined
    ? JSON.stringify(["allowance", caller.id, tool.name, pins[repository]?.repository_id])
    : undefined;
}

/** The box that a question offers, so that a run of small writes needs one dialog. */
export function allowanceField(call: Call, proposal: Description): Question["ask"]["fields"] {
  const title = `Allow ${call.tool.name} in ${proposal.preview.repository} for an hour without asking`;
  return keyOf(call, proposal) ? { [FIELD]: { type: "boolean", title, default: false } } : {};
}

export async function grantIfTicked(call: Call, proposal: Description, { content }: Answer): Promise<void> {
  const key = keyOf(call, proposal);
  if (key && content[FIELD] === true) await call.store.put(key, "granted", HOUR_MS);
}

export async function isAllowed(call: Call, proposal: Description): Promise<boolean> {
  const key = keyOf(call, proposal);
  return key !== undefined && (await call.store.get(key)) !== undefined;
}
