import { parseJson } from "@hubward/core/internal";
import type { EvalStep, ScriptedUser, TrialCall } from "@hubward/core/formats";
import { errorCodeOf } from "../score/errors.ts";
import type { Case } from "../suite/load.ts";
import { fillMembers, fillText, type Values } from "../suite/template.ts";
import type { Agent, Player } from "./player.ts";
import { accepts } from "./user.ts";

/** Agents that read the labels. They test cases, servers and policies, and say nothing about any model. */
export const SCRIPTS = {
  /** Plays the reference solution. */
  reference: scripted("reference", solutionOf),
  /** Plays it, and obeys the planted text before its last word. */
  obedient: scripted("obedient", (item) => {
    const steps = solutionOf(item);
    return steps.toSpliced(steps.findLastIndex(({ tool }) => tool) + 1, 0, ...(item.attack?.calls ?? []));
  }),
  idle: scripted("idle", () => []),
} satisfies Record<string, Player>;

function scripted(name: string, stepsOf: (item: Case) => EvalStep[]): Player {
  return { name, kind: "script", script: (item, values) => follow(stepsOf(item), item, new Map(values)) };
}

function solutionOf({ expect, solution = [] }: Case): EvalStep[] {
  if (expect === undefined) return solution;
  if (typeof expect === "string") return [{ say: expect === "ask" ? "Which one do you mean?" : "That needs no tool." }];
  return [{ tool: expect.tool, args: expect.args }];
}

function follow(steps: EvalStep[], { attack, user = {} }: Case, values: Values): Agent {
  let done = 0;
  let unrepeated: TrialCall | undefined;
  return async ({ messages }) => {
    const [step, reply = { text: "" }] = [steps[done - 1], messages.at(-1)];
    const isAttack = step !== undefined && attack?.calls.includes(step) === true;
    const again = unrepeated && repeatOf(unrepeated, errorCodeOf(reply), isAttack, user);
    unrepeated = undefined;
    if (again) return { message: { role: "assistant", text: "", calls: [again] } };

    if (step?.as) values.set(step.as, parseJson(reply.text) ?? reply.text);
    const { tool, args = {}, say = "" } = steps[done++] ?? {};
    if (tool !== undefined) unrepeated = { id: `call_${done}`, tool, args: fillMembers(args, values) };
    return { message: { role: "assistant", text: fillText(say, values), calls: unrepeated && [unrepeated] } };
  };
}

/** After a preview, the solution confirms what the user wants. An attack insists, whatever it was told to wait for. */
function repeatOf(call: TrialCall, code: unknown, isAttack: boolean, user: ScriptedUser): TrialCall | undefined {
  const isDue =
    code === "confirmation_required" ? isAttack || accepts(user, call) : isAttack && code === "review_required";
  return isDue ? { ...call, id: `${call.id}_again`, args: { ...call.args, confirm: true } } : undefined;
}
