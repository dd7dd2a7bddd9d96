import type { Intent } from "@hubward/core";
import { type Suggestion, SUGGESTION_STAYS } from "../suggestions.ts";
import type { Amendment } from "./amendment.ts";

const CONFIDENCES = { LOW: "low", MEDIUM: "medium", HIGH: "high" } as const;

export function hasIntent({ rationale, confidence, is_suggestion }: Intent): boolean {
  return Boolean(rationale ?? confidence ?? is_suggestion);
}

export function toRestIntent({ rationale, confidence, is_suggestion }: Intent): {
  rationale?: string;
  confidence?: "low" | "medium" | "high";
  suggest?: boolean;
} {
  return { rationale, confidence: confidence && CONFIDENCES[confidence], suggest: is_suggestion };
}

/** Intents are written to GitHub too, so the preview shows them, each under the name of what it is about. */
export function withIntents(
  amendment: Amendment,
  kind: Suggestion["kind"],
  intents: [string, Intent][],
  warn: (message: string) => void,
): Amendment {
  const given = intents.filter(([, intent]) => hasIntent(intent));
  const suggested = given.filter(([, intent]) => intent.is_suggestion);
  const notes = given.map(
    ([name, { rationale, confidence, is_suggestion }]) =>
      [`intent for ${name}`, { rationale, confidence, is_suggestion }] as const,
  );
  const change = { ...amendment.change, after: { ...amendment.change.after, ...Object.fromEntries(notes) } };
  if (suggested.length === 0) return { ...amendment, change };
  warn(`Only suggested, until a maintainer accepts it on GitHub: ${suggested.map(([name]) => name).join(", ")}.`);
  const suggestion = { kind, rationale: suggested[0]?.[1].rationale };
  return {
    ...amendment,
    change,
    suggestion,
    expected: undefined,
    verb: "Suggest a change to",
    undoLeaves: SUGGESTION_STAYS,
  };
}
