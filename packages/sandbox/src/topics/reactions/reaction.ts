import type { User } from "../../world/accounts.ts";
import { type Entity, register } from "../../world/entity.ts";
import { invalid } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";

const CONTENTS = ["+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"] as const;

export type ReactionContent = (typeof CONTENTS)[number];

export interface Reactable extends Entity {
  repository: Repository;
}

export interface Reaction extends Entity<"Reaction"> {
  user: User;
  content: ReactionContent;
  createdAt: Date;
}

export const reactionsOf = attached<Reactable, Reaction[]>(() => []);

/** Reacting twice in the same way gives the first reaction again. */
export function react({ world, viewer }: Session, subject: Reactable, wanted: string): Reaction {
  const content = CONTENTS.find((known) => known === wanted);
  if (!content) {
    const message = `content must be one of ${CONTENTS.join(", ")}`;
    throw invalid({ resource: "Reaction", field: "content", code: "invalid", message });
  }
  const earlier = reactionsOf(subject).find((reaction) => reaction.user === viewer && reaction.content === content);
  if (earlier) return earlier;
  const fields = { repository: subject.repository, user: viewer, content, createdAt: world.clock.now() };
  const reaction = register<Reaction>(world, "Reaction", fields);
  reactionsOf(subject).push(reaction);
  return reaction;
}
