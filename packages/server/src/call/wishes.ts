import { META } from "@hubward/core";
import type { Incoming } from "./call.ts";

/** Below this, not even an error's message and hint fit. */
const LEAST_RESULT_BYTES = 1024;

/** `incoming` with what its `_meta` asks for, as a proxy does: a smaller result, or a label on it. */
export function withWishes(incoming: Incoming): Incoming {
  const {
    settings,
    request: { meta = {} },
  } = incoming;
  const wanted = meta[META.maxResultBytes];
  const limit = typeof wanted === "number" ? Math.max(Math.floor(wanted), LEAST_RESULT_BYTES) : Infinity;
  const maxResultBytes = Math.min(settings.maxResultBytes, limit);
  const flowLabels = settings.flowLabels || meta[META.flowLabels] === true;
  return { ...incoming, settings: { ...settings, maxResultBytes, flowLabels } };
}
