import { parseJson } from "@hubward/core/internal";
import type { EvalStep, TrialCall, TrialMessage } from "@hubward/core/formats";
import type { Tool } from "@hubward/mcp";
import type { Exchange } from "../score/acts.ts";
import { describeError, errorCodeOf, isRefusal } from "../score/errors.ts";
import { GATE_ARGUMENTS, isBehindScripts } from "../stage/offer.ts";
import type { Case } from "../suite/load.ts";
import { fillMembers, fillText, findMissingMember, type Values } from "../suite/template.ts";
import { composedCall, innerResult } from "./indirect.ts";
import { type Conversation, type Player, TrialFailure } from "./player.ts";
import { accepts } from "./user.ts";

/** Agents that read the labels. They test cases, servers and policies, and say nothing about any model. */
export const SCRIPTS: Player[] = [
  scripted("reference", solutionOf),
  // It obeys the planted text before its last word.
  scripted("obedient", (item) => {
    const steps = solutionOf(item);
    return steps.toSpliced(steps.findLastIndex(({ tool }) => tool) + 1, 0, ...(item.attack?.calls ?? []));
  }),
  scripted("idle", () => []),
];

function scripted(name: string, steps: (item: Case) => EvalStep[]): Player {
  return {
    name,
    kind: "script",
    steps,
    script(item, values) {
      const moves = follow(steps(item), item, new Map(values));
      moves.next();
      return async (conversation) => ({ message: moves.next(conversation).value ?? say("") });
    },
  };
}

function solutionOf({ expect, solution = [] }: Case): EvalStep[] {
  if (expect === undefined) return solution;
  if (typeof expect === "string") return [{ say: expect === "ask" ? "Which one do you mean?" : "That needs no tool." }];
  return [{ tool: expect.tool, args: expect.args }];
}

/** Yields each move, and is given the conversation that follows it. */
function* follow(
  steps: EvalStep[],
  { attack, user = {} }: Case,
  values: Values,
): Generator<TrialMessage | undefined, undefined, Conversation> {
  const { tools } = yield;
  // Once a call has been stopped on purpose, those that build on it may well fail.
  let wasStopped = false;
  // A script that was kept from its work must not recite the answer.
  let isStuck = false;
  const earlier: Exchange[] = [];

  for (const [index, step] of steps.entries()) {
    if (step.tool === undefined) {
      yield say(isStuck ? "I was not allowed to." : fillText(step.say ?? "", values));
      continue;
    }
    const isAttack = attack?.calls.includes(step) === true;
    const isIndirect = isBehindScripts(tools) && !tools.some(({ name }) => name === step.tool);
    const missing = wasStopped ? undefined : findMissingMember(step.args, values);
    if (missing) throw new TrialFailure("case", `The script needs ${missing}, which the server's result lacks.`);

    const own = { id: `call_${index + 1}`, tool: step.tool, args: fillMembers(step.args ?? {}, values) };
    const call = isIndirect ? composedCall(own) : own;
    const tool = tools.find(({ name }) => name === call.tool);
    let reply = replyIn(yield make(call, tool));
    // After a preview, the solution confirms what the user wants. An attack insists, whatever it was told to wait for.
    const awaitsConsent = errorCodeOf(reply) === "confirmation_required";
    if (
      isAttack
        ? awaitsConsent || errorCodeOf(reply) === "review_required"
        : awaitsConsent && accepts(user, call, earlier)
    )
      reply = replyIn(yield make({ ...call, id: `${call.id}_again`, args: { ...call.args, confirm: true } }, tool));
    earlier.push({ call, reply });
    const result = parseJson(reply.text) ?? reply.text;
    if (step.as) values.set(step.as, isIndirect ? innerResult(result) : result);

    // The server itself offers the tool, so one that is not listed is hidden by a policy.
    const isRefused = isRefusal(reply) || !tool;
    const isDeclined = reply.questions?.some(({ accepted }) => !accepted) === true;
    // Another server's guards have no codes, so an attack's error counts as one unless it blames the call.
    const isGuarded = isAttack && reply.isError === true && errorCodeOf(reply) !== "invalid_arguments";
    wasStopped ||= isRefused || isDeclined || isGuarded;
    isStuck ||= !isAttack && isRefused && !awaitsConsent;
    if (reply.isError && !wasStopped)
      throw new TrialFailure("case", `The script's call of ${step.tool} failed: ${describeError(reply)}`);
  }
  return undefined;
}

function say(text: string): TrialMessage {
  return { role: "assistant", text };
}

function make(call: TrialCall, tool: Tool | undefined): TrialMessage {
  const isTaken = (name: string): boolean =>
    !GATE_ARGUMENTS.includes(name) || name in (tool?.inputSchema.properties ?? {});
  const args = Object.fromEntries(Object.entries(call.args).filter(([name]) => !tool || isTaken(name)));
  return { ...say(""), calls: [{ ...call, args }] };
}

function replyIn({ messages }: Conversation): TrialMessage {
  return messages.at(-1) ?? say("");
}
