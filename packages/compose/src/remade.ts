import { mapValues } from "@hubward/core/internal";
import type { Reversal } from "./own-branches.ts";

/** What was deleted comes back with a new id, which the inverses of earlier changes to it get by a reference. */
export function followRemade(steps: Reversal[]): Reversal[] {
  return steps.map((step, index) =>
    steps
      .slice(0, index)
      .filter(({ remakes }) => remakes)
      .reduce(follow, step),
  );
}

function follow(step: Reversal, { id: maker, remakes }: Reversal): Reversal {
  const { undoes, arguments: args } = step;
  if (!undoes || !remakes) return step;
  const { id, argument, member } = remakes;
  const isOld = (name: string, value: unknown): boolean => name === argument && String(value) === id;
  // Its other pins still hold it to what the write has left.
  const expects = mapValues(undoes.expects ?? {}, (pins) =>
    Object.fromEntries(Object.entries(pins).filter(([name, value]) => !isOld(name, value))),
  );
  if (!isOld(argument, args[argument])) return { ...step, undoes: { ...undoes, expects } };
  return {
    ...step,
    arguments: { ...args, [argument]: `{{hubward:${maker}.${member}}}` },
    undoes: { ...undoes, expects, remade: { id, argument } },
  };
}
