import type { CallToolResult } from "@hubward/mcp";
import { errorOf, memberAt, valueOf } from "../decision/answer.ts";
import { observedVersions } from "../decision/bindings.ts";
import type { Call } from "../decision/call.ts";
import { showsPrivate } from "../decision/flow.ts";
import { showsAbsence } from "../decision/github-bindings.ts";
import { homeOf, idsShownBy, spansRepositories } from "../decision/places.ts";
import type { Policy } from "../policy/policy.ts";
import type { Context } from "./context.ts";
import type { Outgoing } from "./send.ts";

/** Remembers what a result means for later calls. `isShown` is false if the caller gets only its opening. */
export async function learn(
  { policy, memory }: Context,
  call: Call,
  sent: Outgoing,
  result: CallToolResult,
  { isShown, maySettle }: { isShown: boolean; maySettle: boolean },
): Promise<void> {
  const home = homeOf(call);
  const isRead = call.effect === "read";
  if (policy.settings.flow && hasShownPrivate(policy, call, result))
    await memory.notePrivate(policy, home ?? call.name);
  if (!isShown) return;

  if (home !== undefined && !result.isError) {
    for (const id of idsShownBy(call, () => valueOf(result))) await memory.placeId(id, home);
  }
  if (!isRead) return;
  const versions = policy.hasBindings ? observedVersions(policy, call, result) : [];
  if (maySettle && (!result.isError || showsAbsence(call, result))) await memory.settleBy(call, versions);
  for (const version of versions) await memory.observe({ ...version, read: sent });
}

function hasShownPrivate(policy: Policy, call: Call, result: CallToolResult): boolean {
  const isRead = call.effect === "read";
  // A write's preview has no label, but shows its target and the text around a change as a read would.
  const preview = isRead ? undefined : memberAt(errorOf(result) ?? valueOf(result), "preview");
  if (memberAt(preview, "repository") !== undefined && memberAt(preview, "public") === false) return true;
  const hasContent = !result.isError || preview !== undefined;
  return (
    hasContent &&
    showsPrivate(policy, { home: homeOf(call), spansRepositories: spansRepositories(call), meta: result._meta, isRead })
  );
}
