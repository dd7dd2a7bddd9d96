import { normalise, validate } from "@hubward/core";
import { callDigest } from "@hubward/core/internal";
import { containmentFor } from "../containment/containment.ts";
import { addRequest } from "../containment/private-reads.ts";
import { createRedactor } from "../result/redactor.ts";
import type { Call, Incoming } from "./call.ts";

/** Normalises and validates the arguments. */
export async function accept(incoming: Incoming): Promise<Call> {
  const { tool, request, host } = incoming;
  const { args, warnings: first } = await validate(tool, normalise(tool, request.arguments, host.name));
  const redactor = createRedactor(incoming);
  const warnings = new Set(redactor.redact(first));
  const call: Call = {
    ...incoming,
    ...containmentFor(incoming),
    args,
    digest: callDigest(tool, args),
    redactor,
    sources: new Set(),
    onAnswered: (label) => addRequest(call, label),
    warnings,
    warn: (message) => void warnings.add(redactor.redact(message)),
  };
  return call;
}
