import { type Intent, type Owner, placeOf, withoutConfirm } from "@hubward/changes";
import { digestOf } from "../decision/call.ts";
import { homeOf } from "../decision/places.ts";
import type { CallInFlight, Context, Entry } from "./context.ts";

export function ownerOf({ server, caller }: Context): Owner {
  return { keeper: "proxy", server, caller };
}

export function toIntent(inFlight: CallInFlight): Intent {
  const { context, call, part } = inFlight;
  const { repository, target, rule } = describeCall(inFlight);
  const digest = digestOf(call);
  return {
    ...ownerOf(context),
    steps: [{ tool: call.name, arguments: call.isHubward ? withoutConfirm(call.args) : call.args }],
    digest,
    targetKey: digest,
    effect: call.effect,
    repository,
    target,
    policy: context.policy.version,
    groups: context.groups,
    rule,
    relayId: part?.grant?.id,
    partOf: part?.grant?.changeSet,
  };
}

/** What every line of the log says of a call. */
export function describeCall({
  context,
  call,
  rule,
  request,
  resumed,
  part,
}: CallInFlight): Omit<Entry, "verdict" | "reason" | "dispatched"> {
  return {
    tool: call.name,
    arguments: call.faults.length === 0 || resumed ? call.args : request.arguments,
    effect: call.effect,
    by_script: context.isForScript,
    ...(call.github ? placeOf(call.github, call.facts) : { repository: homeOf(call) }),
    rule: rule.name,
    approval: resumed?.id,
    change_set: part?.grant?.changeSet,
  };
}
