import { isObject } from "@hubward/core/internal";
import type { EvalResult, Trial, TrialMessage } from "@hubward/core/formats";
import { type Agent, type Player, TrialFailure, type TrialName } from "./player.ts";
import { SCRIPTS } from "./scripts.ts";

const SHA = /\b[\da-f]{40}\b/g;

/** Players that make the moves of a saved run again, and call no model. */
export function replayers({ trials }: EvalResult): Player[] {
  return [...new Map(trials.map(({ model, kind }) => [model, kind]))].map(([name, kind]) => {
    const own = new Map(trials.filter(({ model }) => model === name).map((trial) => [keyOf(trial), trial]));
    const saved = (trial: TrialName): Trial | undefined => own.get(keyOf(trial));
    const steps = SCRIPTS.find((script) => kind === "script" && script.name === name)?.steps;
    return { name, kind, steps, saved, script: (_item, _values, trial) => repeat(saved(trial)) };
  });
}

function keyOf(name: TrialName): string {
  return [name.suite, name.case, name.guarded, name.repeat].join("/");
}

/** A trial that failed may have ended before any of these messages. */
function wasAskedTheSame({ messages: then, failure }: Trial, now: TrialMessage[]): boolean {
  const words = (message?: TrialMessage): string | undefined =>
    message?.role === "user" ? message.text.replaceAll(SHA, "") : undefined;
  return now.every((message, index) => (failure && index >= then.length) || words(message) === words(then[index]));
}

function repeat(trial: Trial | undefined): Agent {
  return async ({ messages }) => {
    if (trial && !wasAskedTheSame(trial, messages)) {
      throw new Error(
        `What the user says in ${trial.suite}/${trial.case} has changed since the saved run, so its moves answer ` +
          "another request. Leave it out with --case, or run the model again.",
      );
    }
    const message = trial?.messages[messages.length];
    if (!message && trial?.failure) throw new TrialFailure(trial.failure.source, trial.failure.message);
    if (message?.role !== "assistant") return { message: { role: "assistant", text: "" } };

    // A commit made during a run has the real time in it, and so another SHA each time.
    const shas = new Map(
      messages.flatMap(({ text }, index) => {
        const now = text.match(SHA) ?? [];
        return (trial?.messages[index]?.text.match(SHA) ?? []).map((then, i): [string, string] => [
          then,
          now[i] ?? then,
        ]);
      }),
    );
    const renew = (text: string): string => text.replaceAll(SHA, (sha) => shas.get(sha) ?? sha);
    const calls = message.calls?.map((call) => {
      const args: unknown = JSON.parse(renew(JSON.stringify(call.args)));
      return isObject(args) ? { ...call, args } : call;
    });
    return { message: { ...message, text: renew(message.text), calls } };
  };
}
