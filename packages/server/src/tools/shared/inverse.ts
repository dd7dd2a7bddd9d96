import type { Inverse } from "@hubward/changes";
import type { Operations } from "@hubward/core";
import type { Pins } from "../../operation.ts";

/** What a tool takes. Arguments that have a default need not be given. */
type Arguments<Signature> = Signature extends { input: infer Input }
  ? Partial<Input>
  : { [Method in keyof Signature]: Arguments<Signature[Method]> & { method: Method } }[keyof Signature];

/** A call for a plan's `undo`. `expects` are the pins that its own plan has while nobody has changed the target since. */
export function inverse<Name extends keyof Operations>(
  tool: Name,
  args: Arguments<Operations[Name]> & object,
  expects?: Pins,
): Inverse {
  return { tool, arguments: { ...args }, expects };
}
