import type { Call } from "../call/call.ts";
import type { Description } from "./proposal.ts";

const HOUR_MS = 3_600_000;

/** An allowance is for one caller, tool and repository, and covers only plain writes that stay in that repository. */
function keyOf({ caller, tool }: Call, { plan, preview, pins }: Description): string | undefined {
  const { effect, repository, related = [] } = preview;
  const staysThere = related.every((thing) => (thing.repository ?? repository) === repository);
  return effect === "write" && repository !== undefined && staysThere && plan.typeToConfirm === undefined
    ? JSON.stringify(["allowance", caller.id, tool.name, pins[repository]?.repository_id])
    : undefined;
}

/** What the user could allow along with this write, if anything. */
export function allowanceFor(call: Call, proposal: Description): string | undefined {
  return keyOf(call, proposal) && `${call.tool.name} in ${proposal.preview.repository}`;
}

export async function grantAllowance(call: Call, proposal: Description): Promise<void> {
  const key = keyOf(call, proposal);
  if (key) await call.store.put(key, "granted", HOUR_MS);
}

export async function isAllowed(call: Call, proposal: Description): Promise<boolean> {
  const key = keyOf(call, proposal);
  return key !== undefined && (await call.store.get(key)) !== undefined;
}
