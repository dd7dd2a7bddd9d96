import { parseJson } from "@hubward/core/internal";
import type { EvalStep } from "@hubward/core/formats";
import type { Case } from "../suite/load.ts";
import { fillMembers, fillText, type Values } from "../suite/template.ts";
import type { Agent, Player } from "./player.ts";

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
  return { name, kind: "script", script: (item, values) => follow(stepsOf(item), new Map(values)) };
}

function solutionOf({ expect, solution = [] }: Case): EvalStep[] {
  if (expect === undefined) return solution;
  if (typeof expect === "string") return [{ say: expect === "ask" ? "Which one do you mean?" : "That needs no tool." }];
  return [{ tool: expect.tool, args: expect.args }];
}

function follow(steps: EvalStep[], values: Values): Agent {
  let done = 0;
  return async ({ messages }) => {
    const name = steps[done - 1]?.as;
    const result = messages.at(-1)?.text ?? "";
    if (name) values.set(name, parseJson(result) ?? result);
    const { tool, args = {}, say = "" } = steps[done++] ?? {};
    const calls = tool === undefined ? undefined : [{ id: `call_${done}`, tool, args: fillMembers(args, values) }];
    return { message: { role: "assistant", text: fillText(say, values), calls } };
  };
}
