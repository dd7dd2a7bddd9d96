import { operationOf } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { valueOf } from "../decision/answer.ts";
import { observedVersions } from "../decision/bindings.ts";
import type { Call } from "../decision/call.ts";
import { flowMode, isLabelledPrivate, privateSourceOf } from "../decision/flow.ts";
import { showsAbsence } from "../decision/github-bindings.ts";
import { homeOf, idsShownBy, spansRepositories } from "../decision/places.ts";
import { describeReads } from "../decision/settling.ts";
import type { Context } from "./context.ts";
import { ownerOf } from "./intent.ts";
import type { Outgoing } from "./send.ts";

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

/** Remembers that the caller has been shown something private, if it has. */
export async function learnSources({ policy, memory }: Context, call: Call, result: CallToolResult): Promise<void> {
  if (flowMode(policy) === "allow") return;
  const home = homeOf(call);
  const isRead = call.effect === "read";
  const facts = call.github && operationOf(call.github, call.facts);
  const source = privateSourceOf(policy, {
    name: home ?? call.name,
    home,
    spansRepositories: spansRepositories(call),
    meta: result._meta,
    isRead,
    isError: result.isError,
    isHarmless: facts?.harmless,
  });
  if (source === undefined) return;
  await memory.notePrivate(policy, source);
  // Another server's label is all that says that a repository is private, where nothing else in the answer could be.
  const labelsHome = isRead && facts && !call.isHubward && facts.ifc?.confidentiality === undefined;
  if (labelsHome && home !== undefined && isLabelledPrivate(result._meta) && !mayHoldSecrets(call))
    await memory.notePrivatePlace(home);
}

function mayHoldSecrets({ github }: Call): boolean {
  return JSON.stringify(github?.outputs ?? []).includes('"x-private-when"') || github?.searchesRepositories === true;
}
