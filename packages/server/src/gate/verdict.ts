import type { Decision } from "@hubward/changes";
import { type Effect, effectOf } from "@hubward/core";
import { EFFECTS } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import type { Settings } from "../settings.ts";

export type Verdict = { action: "ask" | "queue" | "refuse" } | { action: "write"; source: Decision["source"] };

export interface Circumstances {
  /** A person has agreed at the proxy. */
  isApproved: boolean;
  couldLeak: boolean;
  /** The user has allowed such writes for an hour. */
  isAllowed: boolean;
  /** The model has been given this very write's preview. */
  isPreviewed: boolean;
  hasWarnings: boolean;
}

/** What the gate does with a write. The first line that fits decides. */
export function verdictOn({ tool, args, request, settings }: Call, write: Circumstances): Verdict {
  const canAsk = settings.elicitation && request.canAsk;
  const effect = effectOf(tool, args);
  if (tool.requiresPerson) return { action: canAsk ? "ask" : "refuse" };
  if (write.isApproved) return { action: "write", source: "proxy" };
  if (write.couldLeak) return { action: canAsk ? "ask" : "queue" };
  if (!isGated(effect, settings.confirm)) return { action: "write", source: "settings" };
  if (canAsk) return write.isAllowed ? { action: "write", source: "allowance" } : { action: "ask" };
  const needsPreview = effect === "destructive" || write.hasWarnings;
  if (args.confirm === true && (write.isPreviewed || !needsPreview)) return { action: "write", source: "confirm" };
  return { action: "refuse" };
}

function isGated(effect: Effect, level: Settings["confirm"]): boolean {
  return level === "all" || (level !== "none" && EFFECTS.indexOf(effect) >= EFFECTS.indexOf(level));
}
