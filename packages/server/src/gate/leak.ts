import { HOLDS_CREDENTIAL, privateToPublic, writesCredential } from "@hubward/changes";
import type { Call } from "../call/call.ts";
import { findPrivateReads } from "../containment/private-reads.ts";
import type { Proposal } from "./proposal.ts";

/** Why a write could carry out what should stay in, if it could. */
export async function findLeak(call: Call, { preview }: Proposal): Promise<string | undefined> {
  if (call.settings.confirm === "none") return undefined;
  const mayFlowOut = preview.public !== false && !call.relay?.judgesFlow;
  const sources = mayFlowOut ? await findPrivateReads(call) : undefined;
  const reasons = [
    ...(writesCredential(call.args) ? [HOLDS_CREDENTIAL] : []),
    ...(sources ? [privateToPublic(sources, preview.repository)] : []),
  ];
  return reasons.join(" ") || undefined;
}
