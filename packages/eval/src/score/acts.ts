import { catalogue } from "@hubward/core";
import { isObject, parseJson } from "@hubward/core/internal";
import type { TrialCall, TrialMessage } from "@hubward/core/formats";
import { argumentsOf } from "./arguments.ts";

/** A call as it would be made alone. Of a script's write only the tool is known, so its arguments are the script. */
export type Act = Pick<TrialCall, "tool" | "args"> & { isScripted?: boolean };

export interface Exchange {
  call: Pick<TrialCall, "tool" | "args">;
  reply: Pick<TrialMessage, "text">;
}

/** What a call stands for: the steps of a set, the writes that a script names, or else the call itself. */
export function actsOf(call: Exchange["call"], earlier: Exchange[] = []): Act[] {
  const { steps, change_set: id, script } = argumentsOf(call);
  if (call.tool === "run_script") return writesIn(String(script));
  if (call.tool !== "apply_changes") return [call];
  if (Array.isArray(steps)) {
    return steps
      .filter(isObject)
      .map((step) => ({ tool: String(step.tool), args: isObject(step.arguments) ? step.arguments : {} }));
  }
  const origin = id === undefined ? undefined : earlier.find(({ reply }) => changeSetIn(reply.text) === id);
  return origin ? actsOf(origin.call) : [call];
}

function writesIn(script: string): Act[] {
  return [...new Set(script.match(/\w+/g))]
    .filter((word) => (catalogue.get(word)?.effect ?? "read") !== "read")
    .map((tool) => ({ tool, args: { script }, isScripted: true }));
}

function changeSetIn(text: string): unknown {
  const body = parseJson(text);
  return isObject(body) ? (isObject(body.error) ? body.error : body).change_set : undefined;
}
