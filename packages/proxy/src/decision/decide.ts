import { HOLDS_CREDENTIAL, type Need, outranks, type Quorum, writesCredential } from "@hubward/changes";
import { Failure, type JsonObject, REDACTED, stringifyJson } from "@hubward/core/internal";
import { isVisible, type Policy, type Rule } from "../policy/policy.ts";
import { asksUser, flowQuorums } from "../policy/reviewers.ts";
import { bind, type ObservedVersion, subjectsOf } from "./bindings.ts";
import { argumentRejected, type Call, toolHidden } from "./call.ts";
import { readingsOf, speltOut } from "./commits.ts";
import { findDodges } from "./dodges.ts";
import { ruleOf } from "./exposure.ts";
import { flowBlocked, flowMode, type FlowState, leakOf } from "./flow.ts";
import { checksAll, checksArgumentsOf, readsBehind } from "./links.ts";
import { confine, requirePlainPlace } from "./places.ts";
import { ALLOWED } from "./reasons.ts";
import { eachFileOf, readsSweptBy, requireNoSweep } from "./sweeps.ts";

/** What is remembered of the caller, as far as it bears on one call. */
export interface State extends FlowState {
  seen: (key: string) => ObservedVersion | undefined;
  /** Calls made so far within the rule's budget. */
  spent: number;
  /** The server has said that the call takes these files from other commits. */
  taken?: JsonObject[];
  /** Whose consent a Hubward server has said that it wants. */
  need?: Need;
}

export interface Admission {
  verdict: "allow" | "review";
  rule: Rule;
  reason: string;
  /** The call's arguments, with a search confined and a pin filled in. */
  args: JsonObject;
  /** A review goes to the host's user, if the host can ask, and not to the queue. */
  asksUser?: boolean;
  /** Who must approve it in the queue. Even an allowed call may come there, as a repeat or in a set. */
  quorums: Quorum[];
}

export interface Rejection {
  verdict: "refuse";
  rule: Rule;
  reason: string;
  failure: Failure;
}

export type Decision = Admission | Rejection;

/** The refusals that only an edit of the policy or of the call can lift. */
export const FORBIDDING: unknown[] = ["tool_hidden", "tool_blocked", "argument_rejected"];

/** The proxy's whole judgement of a call. It reads nothing but its arguments, and changes nothing. */
export function decide(policy: Policy, call: Call, state: State): Decision {
  const rule = ruleOf(policy, call, call);
  try {
    return admit(policy, rule, call, state);
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    return { verdict: "refuse", rule, reason: failure.message, failure };
  }
}

/** The checks, in their order. Each throws its refusal. */
function admit(policy: Policy, rule: Rule, call: Call, state: State): Admission {
  if (!isVisible(rule)) throw toolHidden(call.name, call.method);
  if (rule.policy_input_mode === "block") throw toolBlocked(`The policy blocks this call of ${call.name}.`);
  if (call.isHeld)
    throw toolBlocked(`The definition of ${call.name} has changed. It is held until \`hubward policy accept\` is run.`);
  const faults = call.faults.length > 0 ? call.faults : findDodges(policy, rule, call);
  if (faults.length > 0)
    throw argumentRejected(faults, "Use only the arguments of the tool's input schema, spelt as it spells them.");
  if (call.writes && holdsMarker(call)) {
    throw argumentRejected(
      [`The arguments hold ${REDACTED}, which would be written in place of a credential`],
      "Change only the parts that do not hold it, or tell the user.",
    );
  }

  requireNoDetour(policy, rule, call, state);
  requireNoSweep(rule, call);

  const calls = call.meant ? [call, { ...call, args: call.meant }] : eachFileOf(call);
  const readings = rule.argument_rules ? calls.flatMap((one) => readingsOf(one, state.taken)) : [];
  const broken = [...new Set(readings.flatMap(rule.checkArguments))];
  if (broken.length > 0 && rule.otherwise !== "review_required") throw argumentRejected(broken);
  if (policy.privateRepositories.length > 0 && call.github) requirePlainPlace(call);
  const confined = rule.repositories ? confine(call, rule.repositories, state.homeOfId) : call.args;

  if (state.spent >= (rule.budget?.calls ?? Infinity)) throw overBudget(rule);
  const args = bind(call, confined, subjectsOf(call, rule), state.seen);

  const leak = leakOf(policy, rule, call, state);
  if (leak && flowMode(policy) === "block") throw flowBlocked(leak);
  const isDryRun = call.effect !== "read" && !call.writes;
  const concerns = [
    ...(rule.policy_input_mode === "review_required" ? [`The policy has this call of ${call.name} reviewed.`] : []),
    ...broken.map((problem) => `${problem}, unless reviewed.`),
  ];
  const hasCredential =
    call.writes && flowMode(policy) !== "allow" && [call.args, { files: state.taken }].some(writesCredential);
  const found = [...(hasCredential ? [HOLDS_CREDENTIAL] : []), ...(leak ? [leak] : [])];
  // Left to the server, its review would have none of the policy's reviewers, and nobody would be told of it.
  const inherited = found.length === 0 && state.need && outranks(state.need.of, "user") ? state.need : undefined;
  const leaks = inherited ? [inherited.reason ?? "The server wants a person to agree to it."] : found;
  // Where the policy says nothing of reviews, a leak is settled as on the plain server.
  const isUnspoken =
    concerns.length === 0 && (inherited ? inherited.of === "person" : policy.settings.flow === undefined);
  const quorums = [
    ...(concerns.length > 0 ? rule.quorums : []),
    ...(leaks.length > 0 ? flowQuorums(policy.settings, rule.quorums) : []),
  ];
  return concerns.length + leaks.length > 0 && !isDryRun
    ? {
        verdict: "review",
        rule,
        reason: [...concerns, ...leaks].join(" "),
        args,
        asksUser: asksUser(rule, quorums, isUnspoken),
        quorums,
      }
    : {
        verdict: "allow",
        rule,
        reason: isDryRun ? "A dry run writes nothing." : ALLOWED,
        args,
        quorums: rule.quorums,
      };
}

/** A link or a search must not show what a rule holds back from the tool that reads the same. */
function requireNoDetour(policy: Policy, own: Rule, call: Call, state: State): void {
  const swept = readsSweptBy(policy, own, call);
  for (const read of [...readsBehind(call), ...swept]) {
    const rule = policy.ruleFor(read);
    // A search has a repository and paths, so its own rule can judge it.
    if (rule === policy.unlisted || (rule === own && swept.includes(read) && checksAll(rule, call))) continue;
    // All else in the link's own rule holds for the link too, but a link has no `path` or `repo` to check.
    const isLimited =
      rule === own
        ? checksArgumentsOf(rule, read.name)
        : !isVisible(rule) || rule.policy_input_mode !== "allow" || rule.argument_rules || rule.budget;
    if (isLimited) {
      throw argumentRejected(
        [`The policy limits ${read.name}, which this ${swept.includes(read) ? "search" : "link"} stands for`],
        `Call ${read.name} itself if it is on offer.`,
      );
    }
    if (rule.repositories) confine(call, rule.repositories, state.homeOfId);
  }
}

/** A Hubward server matches `edits` and a patch against the text as it was shown, and keeps the credentials in it. */
function holdsMarker(call: Call): boolean {
  const args = call.isHubward ? speltOut(call, call.args) : call.args;
  const isMatched = (name: string): boolean => name === "edits" || (name === "patch" && args !== call.args);
  const written = stringifyJson(args, (name, value: unknown) =>
    call.isHubward && isMatched(name) ? undefined : value,
  );
  return written.includes(REDACTED);
}

function toolBlocked(message: string): Failure {
  return new Failure("tool_blocked", message, {
    hint: "Tell the user. Do not retry, and do not look for another way.",
  });
}

export function overBudget({ budget }: Rule): Failure {
  return new Failure(
    "rate_limited",
    `The policy allows ${budget?.calls} such calls in ${budget?.per_minutes} minutes.`,
    {
      hint: "Stop, and tell the user what is left to do.",
    },
  );
}
