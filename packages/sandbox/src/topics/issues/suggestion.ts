import type { User } from "../../world/accounts.ts";
import { type Entity, register } from "../../world/entity.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session } from "../../world/world.ts";
import type { Issue } from "./issue.ts";

type Kind = "Assignee" | "Close" | "Field" | "Label" | "Type";

/** It waits for a person to accept it, which nobody here does. So what it suggests is not kept. */
interface Suggestion extends Entity<`Pending${Kind}Suggestion`> {
  repository: Repository;
  actor: User;
  rationale: string | null;
  createdAt: Date;
  updatedAt: Date | null;
}

interface Intent {
  suggest?: boolean | null;
  rationale?: string | null;
}

export const suggestionsOf = attached<Issue, Suggestion[]>(() => []);

/** Keeps those of `intents` that are only suggestions. */
export function addSuggestions({ world, viewer }: Session, issue: Issue, kind: Kind, intents: Intent[]): void {
  for (const { rationale = null } of intents.filter(({ suggest }) => suggest)) {
    const fields = {
      repository: issue.repository,
      actor: viewer,
      rationale,
      createdAt: world.clock.now(),
      updatedAt: null,
    };
    suggestionsOf(issue).push(register<Suggestion>(world, `Pending${kind}Suggestion`, fields));
  }
}
