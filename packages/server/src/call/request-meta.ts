import { parseRelay } from "@hubward/changes";
import { META } from "@hubward/core/internal";
import type { Incoming } from "./call.ts";

/** Below this, not even an error's message and hint fit. */
const LEAST_RESULT_BYTES = 1024;
const SCRIPT_PAGE_BYTES = 2 ** 20;

/** `incoming` with what its `_meta` asks for, as a proxy does: a smaller result, a label on it, or no question. */
export function withRequestMeta(incoming: Incoming): Incoming {
  const { settings, request } = incoming;
  const { meta = {} } = request;
  const wanted = meta[META.maxResultBytes];
  const limit = typeof wanted === "number" ? Math.max(Math.floor(wanted), LEAST_RESULT_BYTES) : Infinity;
  const relay = parseRelay(meta[META.relay]);
  const maxResultBytes = Math.min(Math.max(settings.maxResultBytes, relay?.isForScript ? SCRIPT_PAGE_BYTES : 0), limit);
  const flowLabels = settings.flowLabels || meta[META.flowLabels] === true;
  const canAsk = request.canAsk && meta[META.canAsk] !== false;
  const staging = settings.staging || relay?.isStaged === true;
  return {
    ...incoming,
    relay,
    pass: incoming.pass ?? relay?.pass,
    request: { ...request, canAsk },
    settings: { ...settings, maxResultBytes, flowLabels, staging, csv: settings.csv && !relay?.isForScript },
  };
}
