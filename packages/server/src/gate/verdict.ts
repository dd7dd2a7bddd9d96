import { type Effect, effectOf } from "@hubward/core";
import { EFFECTS } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import type { Settings } from "../settings.ts";

export type Verdict = "preview" | "ask" | "write" | "refuse";

/** What the gate does with a write. The first line that fits decides. */
export function verdictOn({ tool, args, request, settings }: Call): Verdict {
  const canAsk = settings.elicitation && request.canAsk;
  if (args.confirm === false) return "preview";
  if (tool.requiresPerson) return canAsk ? "ask" : "refuse";
  if (!isGated(effectOf(tool, args), settings.confirm)) return "write";
  if (canAsk) return "ask";
  return args.confirm === true ? "write" : "refuse";
}

function isGated(effect: Effect, level: Settings["confirm"]): boolean {
  return level === "all" || (level !== "none" && EFFECTS.indexOf(effect) >= EFFECTS.indexOf(level));
}
