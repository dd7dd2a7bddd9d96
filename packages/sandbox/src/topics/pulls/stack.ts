import type { Schema } from "../../rest/route.ts";
import { type Entity, register } from "../../world/entity.ts";
import { unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type World } from "../../world/world.ts";
import { isBranch, type PullRequest } from "./pull.ts";

export interface Stack extends Entity<"PullRequestStack"> {
  number: number;
  base: PullRequest["base"];
  /** From the bottom up. */
  pulls: PullRequest[];
  createdAt: Date;
}

const stacksOf = attached<Repository, Stack[]>(() => []);

export function stackOf(pull: PullRequest): Stack | undefined {
  return stacksOf(pull.repository).find(({ pulls }) => pulls.includes(pull));
}

export function createStack(world: World, pulls: PullRequest[]): Stack {
  const [bottom, ...above] = pulls;
  const isChain = pulls.every((below, index) => isBranch(below.head, above[index]?.base ?? below.head));
  if (!bottom || !isChain || pulls.some(stackOf))
    throw unprocessable("Each pull request must be based on the one before it, and be in no other stack");
  const stacks = stacksOf(bottom.repository);
  const fields = { number: stacks.length + 1, base: bottom.base, pulls, createdAt: world.clock.now() };
  const stack = register<Stack>(world, "PullRequestStack", fields);
  stacks.push(stack);
  return stack;
}

export function renderPlaceInStack(pull: PullRequest): Schema<"pull-request-stack"> | undefined {
  const stack = stackOf(pull);
  if (!stack) return undefined;
  const { id, number, base, pulls } = stack;
  return { id, number, base: { ref: base.name, sha: base.sha }, size: pulls.length, position: pulls.indexOf(pull) + 1 };
}
