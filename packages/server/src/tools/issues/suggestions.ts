import type { JsonObject } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import { PendingSuggestionsDocument } from "../../generated/graphql.ts";
import type { Context } from "../../operation.ts";
import { fingerprint, isSameText } from "../shared/changes.ts";

/** GitHub takes intents only in requests that ask for this feature. */
export const WITH_INTENTS = { features: ["update_issue_suggestions"] };

export const SUGGESTION_STAYS = "A suggestion stays until a maintainer dismisses it on GitHub.";

/** A change that waits beside an issue until a maintainer accepts it. */
export interface Suggestion {
  kind: "Assignee" | "Close" | "Field" | "Label" | "Type";
  rationale?: string;
}

/** The baseline of a write that makes a suggestion, and whether an interrupted attempt has made it. */
export async function traceSuggestion(
  issue: Schemas["issue"],
  { kind, rationale }: Suggestion,
  { github, interrupted }: Context,
): Promise<{ baseline: JsonObject; isMade: boolean }> {
  const { viewer, node } = await github.graphql(PendingSuggestionsDocument, { id: issue.node_id }, WITH_INTENTS);
  const pending = (node && "pendingSuggestions" in node && node.pendingSuggestions) || [];
  const suggestions = pending
    .filter(({ __typename }) => __typename === `Pending${kind}Suggestion`)
    // As an actor, an app has no suffix.
    .filter(({ actor }) => actor?.login === viewer.login)
    .filter((suggestion) => isSameText(suggestion.rationale, rationale))
    .map(({ id, updatedAt }) => fingerprint([id, updatedAt]));
  const earlier = interrupted?.baseline.suggestions;
  return {
    baseline: { suggestions },
    isMade: Array.isArray(earlier) && suggestions.some((suggestion) => !earlier.includes(suggestion)),
  };
}
