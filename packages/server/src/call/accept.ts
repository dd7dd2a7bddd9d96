import { normalise, validate } from "@hubward/core";
import { callDigest } from "@hubward/core/internal";
import { containmentFor } from "../containment/containment.ts";
import type { Call, Incoming } from "./call.ts";

/** Normalises and validates the arguments. */
export async function accept(incoming: Incoming): Promise<Call> {
  const { tool, request } = incoming;
  const { args, warnings: first } = await validate(tool, normalise(tool, request.arguments));
  const warnings = new Set(first);
  return {
    ...incoming,
    ...containmentFor(incoming),
    args,
    digest: callDigest(tool, args),
    warnings,
    warn: (message) => void warnings.add(message),
  };
}
