import type { PolicyFlow } from "@hubward/core/formats";
import { allowsRepository, Failure, isObject, META } from "@hubward/core/internal";
import type { Policy } from "../policy/policy.ts";
import { memberAt } from "./answer.ts";
import type { Call } from "./call.ts";
import { destinationOf, homeOf, idsIn } from "./places.ts";

const MAX_NAME = 200;

export interface Source {
  /** What to call it. */
  name: string;
  /** The repository that was read. */
  home: string | undefined;
  /** The answer may be from any repository. */
  spansRepositories: boolean;
  /** The answer's `_meta`. */
  meta: unknown;
  isRead: boolean;
  isError?: boolean;
  /** Its label may say private although it holds no secret. */
  isHarmless?: boolean;
}

/** What becomes of a write that could leak. The rule is on unless the policy turns it off. */
export function flowMode({ settings }: Policy): PolicyFlow["policy_input_mode"] {
  return settings.flow?.policy_input_mode ?? "review_required";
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

/** Names the private content that an answer has shown the caller, if it has shown any. */
export function privateSourceOf(policy: Policy, source: Source): string | undefined {
  const { name, home, spansRepositories, meta, isRead } = source;
  const told = isObject(meta) ? meta[META.private] : undefined;
  if (typeof told === "string") return told.slice(0, MAX_NAME);
  if (source.isError && told === undefined) return undefined;
  if (isPrivate(policy, home) && !source.isError) return name;
  if (told === false) return undefined;
  if (memberAt(meta, "ifc.confidentiality") !== undefined)
    return isLabelledPrivate(meta) && !(source.isHarmless && !spansRepositories) ? name : undefined;
  const mayBePrivate =
    policy.settings.flow?.unlabelled === "private" || (spansRepositories && policy.privateRepositories.length > 0);
  return isRead && mayBePrivate ? name : undefined;
}

export function isLabelledPrivate(meta: unknown): boolean {
  return (memberAt(meta, "ifc.confidentiality") ?? "public") !== "public";
}

export function flowBlocked(reason: string): Failure {
  return new Failure("flow_blocked", reason, {
    hint: "Tell the user, who can make this change themselves. Do not look for another way.",
  });
}
