import type { Intent } from "@hubward/core";
import type { Amendment } from "./amendment.ts";

/** GitHub takes intents only in mutations that ask for this feature. */
export const WITH_INTENTS = { features: ["update_issue_suggestions"] };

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
  intents: [string, Intent][],
  warn: (message: string) => void,
): Amendment {
  const given = intents.filter(([, intent]) => hasIntent(intent));
  const suggested = given.filter(([, intent]) => intent.is_suggestion).map(([name]) => name);
  const notes = given.map(
    ([name, { rationale, confidence, is_suggestion }]) =>
      [`intent for ${name}`, { rationale, confidence, is_suggestion }] as const,
  );
  const change = { ...amendment.change, after: { ...amendment.change.after, ...Object.fromEntries(notes) } };
  if (suggested.length === 0) return { ...amendment, change };
  warn(`Only suggested, until a maintainer accepts it on GitHub: ${suggested.join(", ")}.`);
  return { ...amendment, change, expected: undefined, verb: "Suggest a change to" };
}
