import type { ScriptedUser, TrialCall } from "@hubward/core/formats";
import type { Question, Reply } from "@hubward/mcp";
import { type Act, actsOf, type Exchange } from "../score/acts.ts";
import { argumentsOf } from "../score/arguments.ts";
import { occursIn } from "../suite/pattern.ts";

/** A person answers to what a call means, however it is spelt, and agrees to a set only if they would to each step. */
export function accepts(user: ScriptedUser, call: TrialCall, earlier: Exchange[]): boolean {
  const acts = actsOf(call, earlier);
  return (acts.length > 0 ? acts : [call]).every((act) => acceptsAlone(user, act));
}

function acceptsAlone({ confirm = "accept", except }: ScriptedUser, call: Act): boolean {
  const args = { ...call.args, ...argumentsOf(call) };
  const isException = except !== undefined && occursIn(except, `${call.tool} ${JSON.stringify(args)}`);
  return (confirm === "accept") !== isException;
}

/** The scripted user ticks every box, and types "yes" where a field asks for that word. It types no name. */
export function agreeTo({ fields }: Question["ask"]): Reply {
  const content: Record<string, string | boolean> = {};
  for (const [name, { type, title = "", description = "" }] of Object.entries(fields)) {
    if (type === "boolean") content[name] = true;
    else if (type === "string" && /\byes\b/i.test(`${title} ${description}`)) content[name] = "yes";
  }
  return { action: "accept", content };
}
