import type { Sighting } from "@hubward/changes";
import { operationOf, redact } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { valueOf } from "../decision/answer.ts";
import { observedVersions } from "../decision/bindings.ts";
import type { Call } from "../decision/call.ts";
import { ruleOf } from "../decision/exposure.ts";
import { flowMode, isLabelledPrivate, sightingOf } from "../decision/flow.ts";
import { showsAbsence } from "../decision/github-bindings.ts";
import { homeOf, idsShownBy, spansRepositories } from "../decision/places.ts";
import { describeReads } from "../decision/settling.ts";
import type { Context } from "./context.ts";
import { ownerOf } from "./intent.ts";
import type { Outgoing } from "./send.ts";

const MAX_TARGET = 200;
/** Arguments that say what a tool reads. */
const TARGETS = ["path", "paths", "file", "uri", "url", "id", "name", "names", "query"];

/** Remembers what a result means for later calls. `isShown` is false if the caller gets only its opening. */
export async function learn(
  context: Context,
  call: Call,
  sent: Outgoing,
  result: CallToolResult,
  { isShown, maySettle }: { isShown: boolean; maySettle: boolean },
): Promise<void> {
  const { policy, memory, journal } = context;
  const home = homeOf(call);
  await learnSources(context, call, result);
  if (!isShown) return;

  if (home !== undefined && !result.isError) {
    for (const id of idsShownBy(call, () => valueOf(result))) await memory.placeId(id, home);
  }
  if (call.effect !== "read") return;
  const versions = policy.hasBindings ? observedVersions(policy, call, result) : [];
  if (maySettle && (!result.isError || showsAbsence(call, result))) {
    const isAnyLeft = await journal.settleByReads(ownerOf(context), describeReads(call, versions));
    if (!isAnyLeft) await memory.stopWatchingReads();
  }
  for (const version of versions) await memory.observe({ ...version, read: sent });
}

/** Remembers that the caller has been shown something that is not known to be public, if it has. */
export async function learnSources(context: Context, call: Call, result: CallToolResult): Promise<void> {
  const { policy, memory } = context;
  if (flowMode(policy) === "allow") return;
  const home = homeOf(call);
  const isRead = call.effect === "read";
  const facts = call.github && operationOf(call.github, call.facts);
  const sighting = sightingIn(context, call, result);
  await mark(context, sighting);
  // Another server's label is all that says that a repository is private, where nothing else in the answer could be.
  const labelsHome = isRead && facts && !call.isHubward && facts.ifc?.confidentiality === undefined;
  if (sighting && labelsHome && home !== undefined && isLabelledPrivate(result._meta) && !mayHoldSecrets(call))
    await memory.notePrivatePlace(home);
}

/** What `result` shows that is not known to be public. Without one, what the policy expects of it. */
export function sightingIn(
  { policy }: Context,
  call: Call,
  result?: CallToolResult,
): Omit<Sighting, "server"> | undefined {
  const { label, places } = ruleOf(policy, call, call).labelRead(call);
  const home = homeOf(call);
  const isRead = call.effect === "read";
  return sightingOf(policy, {
    name: home ?? (places.join(", ") || describeTarget(call)),
    home,
    spansRepositories: spansRepositories(call),
    meta: result?._meta,
    label,
    isHubward: call.isHubward,
    isRead,
    isError: result?.isError,
    isHarmless: call.github && operationOf(call.github, call.facts).harmless,
  });
}

export async function mark(
  { policy, memory, secrets, changeSet }: Context,
  sighting: Omit<Sighting, "server"> | undefined,
): Promise<void> {
  if (!sighting || flowMode(policy) === "allow") return;
  const target = redact(sighting.target, secrets).slice(0, MAX_TARGET).replaceAll(/\s+/g, " ");
  await memory.mark(policy, { ...sighting, target, changeSet });
}

function describeTarget({ name, args, github }: Call): string {
  const named = github ? [] : TARGETS.flatMap((key) => args[key]).filter((value) => typeof value === "string");
  return named.length > 0 ? `${name} ${named.join(", ")}` : name;
}

function mayHoldSecrets({ github }: Call): boolean {
  return JSON.stringify(github?.outputs ?? []).includes('"x-private-when"') || github?.searchesRepositories === true;
}
