import { privateToPublic, type Sighting } from "@hubward/changes";
import type { PolicyFlow } from "@hubward/core/formats";
import { allowsRepository, Failure, isObject, META } from "@hubward/core/internal";
import type { Label } from "../policy/labels.ts";
import type { Policy, Rule } from "../policy/policy.ts";
import { memberAt } from "./answer.ts";
import type { Call } from "./call.ts";
import { destinationOf, homeOf, idsIn } from "./places.ts";

const MAX_NAMED = 5;

/** What is known of a call's caller and destination, as far as the flow rule goes by it. */
export interface FlowState {
  /** The server that the call goes to. */
  server?: string;
  /** Newest first. */
  sightings: Sighting[];
  homeOfId: (id: string) => string | undefined;
  /** The server has said that the place written to is private. */
  isDestinationPrivate?: boolean;
}

export interface Source {
  /** What to call it. */
  name: string;
  /** The repository that was read. */
  home: string | undefined;
  /** The answer may be from any repository. */
  spansRepositories: boolean;
  /** The answer's `_meta`. */
  meta: unknown;
  /** What the policy's rule says of it. */
  label?: Label;
  /** Its server says of every answer whether it is private. */
  isHubward: boolean;
  isRead: boolean;
  isError?: boolean;
  /** Its label may say private although it holds no secret. */
  isHarmless?: boolean;
}

/** What becomes of a write that could leak. The rule is on unless the policy turns it off. */
export function flowMode({ settings }: Policy): PolicyFlow["policy_input_mode"] {
  return settings.flow?.policy_input_mode ?? "review_required";
}

function isPrivate({ privateRepositories }: Policy, repository: string | undefined): boolean {
  return (
    repository !== undefined && privateRepositories.length > 0 && allowsRepository(privateRepositories, repository)
  );
}

/** Whether a call puts its arguments where others may see them. A read can, by fetching a URL or searching the web. */
export function sendsOut(rule: Rule, call: Call): boolean {
  if (call.effect !== "read") return call.writes;
  if (call.github || call.isHubward) return false;
  return call.definition.annotations?.openWorldHint ?? rule.writes !== undefined;
}

/** Why the call might carry private content out, if it might. */
export function leakOf(policy: Policy, rule: Rule, call: Call, state: FlowState): string | undefined {
  if (flowMode(policy) === "allow" || !sendsOut(rule, call)) return undefined;
  const { label, places } = rule.labelWrite(call);
  if (label !== "public" && goesToPrivatePlace(policy, call, label, state)) return undefined;

  const read = [...movedBy(rule, call, state.server), ...state.sightings];
  const sightings = label === "public" ? read : keptFrom(state.server, read);
  if (sightings.length === 0) return undefined;
  const repository = destinationOf(call);
  const destination = places[0] ?? (isPrivate(policy, repository) ? undefined : repository);
  return privateToPublic(describeSightings(sightings, state.server), destination);
}

/** What a move or a copy reads for itself, unless that is public. */
function movedBy(rule: Rule, call: Call, server: string | undefined): Sighting[] {
  const [from, to] = [rule.labelRead(call), rule.labelWrite(call)];
  if (from.label === "public" || (from.label === undefined && call.isHubward)) return [];
  if (from.label === undefined) {
    const others = from.places.filter((place) => !to.places.includes(place));
    return others.map((target) => ({ server, target, label: "unlabelled" }));
  }
  const leaves = to.label === "public" || to.places.some((place) => !from.places.includes(place));
  return leaves ? from.places.map((target) => ({ server, target, label: "private" })) : [];
}

/** What must not reach `server` unseen. What an unlabelled server returned may go back to it. */
export function keptFrom(server: string | undefined, sightings: Sighting[]): Sighting[] {
  return sightings.filter((sighting) => sighting.label === "private" || sighting.server !== server);
}

/** Private reads come first, so that a run of other reads cannot push them out of sight. */
export function describeSightings(sightings: Sighting[], ownServer: string | undefined): string {
  const names = sightings
    .toSorted((a, b) => Number(b.label === "private") - Number(a.label === "private"))
    .map(({ server = ownServer, target, label }) => {
      const name = server === ownServer ? target : `${target} at ${server}`;
      return label === "private" ? name : `${name}, which has no label and may be private`;
    });
  const more = names.length > MAX_NAMED ? ["more, which `hubward marks` lists"] : [];
  return [...names.slice(0, MAX_NAMED), ...more].join("; ");
}

function goesToPrivatePlace(policy: Policy, call: Call, label: Label | undefined, state: FlowState): boolean {
  // A rule for many tools must not make a public repository private.
  if (state.isDestinationPrivate || (label === "private" && !call.github)) return true;
  // A new repository may be public under a listed name, and a fork is as public as its source.
  if (call.name === "create_repository" && call.args.private !== true) return false;
  const source = call.name === "fork_repository" ? [homeOf(call)] : [];
  // A server may go by an id alone, whatever `owner` and `repo` say.
  const places = [destinationOf(call), ...source, ...idsIn(call).map(state.homeOfId)];
  return places.every((place) => isPrivate(policy, place));
}

/** What an answer has shown the caller, unless that is public. Whoever calls it private is believed. */
export function sightingOf(policy: Policy, source: Source): Omit<Sighting, "server"> | undefined {
  const { name, home, spansRepositories, meta, label, isRead, isError } = source;
  const asPrivate = { target: name, label: "private" } as const;
  const told = isObject(meta) ? meta[META.private] : undefined;
  if (typeof told === "string") return { target: told, label: "private" };
  if (label === "private") return asPrivate;
  if (isError && (told !== undefined || source.isHubward || home !== undefined)) return undefined;
  if (isPrivate(policy, home)) return asPrivate;
  if (told === false) return undefined;
  if (memberAt(meta, "ifc.confidentiality") !== undefined)
    return isLabelledPrivate(meta) && !(source.isHarmless && !spansRepositories) ? asPrivate : undefined;
  if (isRead && !isError && spansRepositories && policy.privateRepositories.length > 0) return asPrivate;
  const unlabelled = policy.settings.flow?.unlabelled;
  if (label === "public" || unlabelled === "public") return undefined;
  if (unlabelled === "private" && isRead && !isError) return asPrivate;
  return source.isHubward ? undefined : { target: name, label: "unlabelled" };
}

export function isLabelledPrivate(meta: unknown): boolean {
  return (memberAt(meta, "ifc.confidentiality") ?? "public") !== "public";
}

export function flowBlocked(reason: string): Failure {
  return new Failure("flow_blocked", reason, {
    hint: "Tell the user, who can make this change themselves. Do not look for another way.",
  });
}
