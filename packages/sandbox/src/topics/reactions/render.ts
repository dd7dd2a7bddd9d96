import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import { type Reactable, type Reaction, reactionsOf } from "./reaction.ts";

export function renderReaction(reaction: Reaction, context: Context): Schema<"reaction"> {
  return {
    id: reaction.id,
    node_id: reaction.nodeId,
    user: renderAuthor(reaction.user, context),
    content: reaction.content,
    created_at: timestamp(reaction.createdAt),
  };
}

/** `url` is the subject's own, in the API. */
export function renderRollup(subject: Reactable, url: string): Schema<"reaction-rollup"> {
  const reactions = reactionsOf(subject);
  const counts = { "+1": 0, "-1": 0, laugh: 0, hooray: 0, confused: 0, heart: 0, rocket: 0, eyes: 0 };
  for (const { content } of reactions) counts[content] += 1;
  return { url: `${url}/reactions`, total_count: reactions.length, ...counts };
}
