import { Failure, invalidArguments } from "@hubward/core/internal";

const MAX_NAMED = 20;

/** As `Promise.all`, but one error names every argument that is at fault, so that one more call can mend them all. */
export async function allOrFaults<Value>(attempts: Promise<Value>[]): Promise<Value[]> {
  const faults = (await Promise.allSettled(attempts)).flatMap((outcome) =>
    outcome.status === "rejected" && outcome.reason instanceof Failure && outcome.reason.code === "invalid_arguments"
      ? [outcome.reason]
      : [],
  );
  if (faults.length < 2) return Promise.all(attempts);
  const named = faults.slice(0, MAX_NAMED);
  const others = faults.length > MAX_NAMED ? ` ${faults.length - MAX_NAMED} more are at fault.` : "";
  const messages = new Set(named.map(({ message }) => message));
  const hints = new Set(named.map(({ hint }) => hint));
  throw invalidArguments([...messages].join(" ") + others, [...hints].join(" "));
}
