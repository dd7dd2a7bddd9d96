import { allowsRepository, Failure } from "@hubward/core/internal";
import type { Policy } from "../policy/policy.ts";
import { memberAt } from "./answer.ts";
import type { Call } from "./call.ts";
import { destinationOf, homeOf, idsIn } from "./places.ts";

export const READ_PRIVATE = "The caller has read private content";

export interface Source {
  /** The repository that was read. */
  home: string | undefined;
  /** The answer may be from any repository. */
  spansRepositories: boolean;
  /** The answer's `_meta`. */
  meta: unknown;
  isRead: boolean;
}

export function isPrivate({ privateRepositories }: Policy, repository: string | undefined): boolean {
  return (
    repository !== undefined && privateRepositories.length > 0 && allowsRepository(privateRepositories, repository)
  );
}

/** Whether the policy's list vouches for all the places in which a write may land. */
export function staysPrivate(policy: Policy, call: Call, homeOfId: (id: string) => string | undefined): boolean {
  // A new repository may be public under a listed name, and a fork is as public as its source.
  if (call.name === "create_repository" && call.args.private !== true) return false;
  const source = call.name === "fork_repository" ? [homeOf(call)] : [];
  // A server may go by an id alone, whatever `owner` and `repo` say.
  return [destinationOf(call), ...source, ...idsIn(call).map(homeOfId)].every((place) => isPrivate(policy, place));
}

/** Whether an answer has shown the caller private content. */
export function showsPrivate(policy: Policy, { home, spansRepositories, meta, isRead }: Source): boolean {
  const label = memberAt(meta, "ifc.confidentiality");
  if (isPrivate(policy, home)) return true;
  if (label !== undefined) return label !== "public";
  return (
    isRead &&
    (policy.settings.flow?.unlabelled === "private" || (spansRepositories && policy.privateRepositories.length > 0))
  );
}

export function flowReason(source: string, destination: string | undefined): string {
  return `${READ_PRIVATE} (${source}), and ${destination ?? "the place that this call writes to"} is not known to be private.`;
}

export function flowBlocked(reason: string): Failure {
  return new Failure("flow_blocked", reason, {
    hint: "Tell the user, who can make this change themselves. Do not look for another way.",
  });
}
