import { HOLDS_CREDENTIAL, type Need, privateToPublic, writesCredential } from "@hubward/changes";
import { type Effect, effectOf } from "@hubward/core";
import { EFFECTS } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { findPrivateReads } from "../containment/private-reads.ts";
import type { Settings } from "../settings.ts";
import { allowanceFor, isAllowed } from "./allowance.ts";
import type { Description } from "./proposal.ts";

/** Whose consent a write needs. The first line that fits decides. */
export async function findNeed(call: Call, write: Description): Promise<Need> {
  const { tool, args, request, relay, settings } = call;
  const reason = await findLeak(call, write);
  if (reason) return { of: settings.elicitation ? "person" : "reviewer", reason };
  if (!isGated(effectOf(tool, args), settings.confirm)) return { of: "nobody" };
  if (!settings.elicitation) return { of: "model" };
  const hasUser = request.canAsk || relay?.isForReview;
  if (hasUser && (await isAllowed(call, write))) return { of: "nobody", isAllowed: true };
  // What only a person can confirm asks its own question, also in a set.
  const wantsTyping = write.plan.typeToConfirm !== undefined && !tool.requiresPerson;
  return { of: "user", wantsTyping, allowance: allowanceFor(call, write) };
}

/** Why a write could carry out what should stay in, if it could. */
async function findLeak(call: Call, { preview, taken }: Description): Promise<string | undefined> {
  if (call.settings.confirm === "none") return undefined;
  const mayFlowOut = preview.public !== false && !call.relay?.judgesFlow;
  const sources = mayFlowOut ? await findPrivateReads(call) : undefined;
  const reasons = [
    ...(writesCredential(call.args) || writesCredential({ files: taken }) ? [HOLDS_CREDENTIAL] : []),
    ...(sources ? [privateToPublic(sources, preview.repository)] : []),
  ];
  return reasons.join(" ") || undefined;
}

function isGated(effect: Effect, level: Settings["confirm"]): boolean {
  return level === "all" || (level !== "none" && EFFECTS.indexOf(effect) >= EFFECTS.indexOf(level));
}
