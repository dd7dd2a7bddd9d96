import { operationOf } from "./call-facts.ts";
import { Failure } from "./failure.ts";
import { describeFault, type Fault, findFaults } from "./faults.ts";
import type { JsonObject } from "./json-schema.ts";
import { isEmpty, MAX_NAMED, type Normalised } from "./normalise.ts";
import type { Tool } from "./tool.ts";

export interface Validated {
  args: JsonObject;
  warnings: string[];
}

/** Throws one failure that names every fault. An unknown argument is one, unless it cannot change what a read returns. */
export async function validate(tool: Tool, { args, unknown, clashes }: Normalised): Promise<Validated> {
  const faults = describeFirst([...clashes, ...(await findFaults(tool.input, args))]);
  faults.push(...combinationFaults(tool, args));
  if (faults.length === 0 && unknown.every((argument) => isIgnorable(tool, argument))) {
    return { args, warnings: describeFirst(unknown).map((fault) => `Ignored: ${fault}.`) };
  }
  const refused = unknown.filter((argument) => !isIgnorable(tool, argument));
  const hint = refused.length > 0 ? tool.otherFilters : undefined;
  throw invalidArguments([...faults, ...describeFirst(refused)].join("; "), hint);
}

export function isIgnorable({ effect }: Tool, { isHarmless }: Normalised["unknown"][number]): boolean {
  return effect === "read" && isHarmless;
}

export function invalidArguments(message: string, hint = "Correct the arguments and call again."): Failure {
  return new Failure("invalid_arguments", /[.?]$/.test(message) ? message : `${message}.`, { hint });
}

function describeFirst(faults: Fault[]): string[] {
  const others = faults.length - MAX_NAMED;
  return [...faults.slice(0, MAX_NAMED).map(describeFault), ...(others > 0 ? [`${others} more`] : [])];
}

function combinationFaults(tool: Tool, args: JsonObject): string[] {
  const { someOf = [], exclusive = [], refuses = [] } = operationOf(tool, args);
  const given = (name: string): boolean => name in args;
  const missing = (tool.methods?.[String(args.method)]?.required ?? []).filter((name) => !given(name));
  const cleared = Array.isArray(args.clear) ? args.clear.map(String).filter(given) : [];
  const misplaced = refuses.filter((name) => !isEmpty(args[name]));
  const faults: Fault[] = [
    ...misplaced.map((name) => ({ path: [name], problem: `is not for method ${String(args.method)}` })),
    ...missing.map((name) => ({ path: [name], problem: `is required for method ${String(args.method)}` })),
    ...cleared.map((name) => ({ path: [name], problem: "is both set and named in `clear`" })),
  ];
  return [
    ...faults.map(describeFault),
    ...(someOf.length > 0 && !someOf.some(given) ? [`Give at least one of ${quoted(someOf)}`] : []),
    ...exclusive.filter((group) => group.filter(given).length > 1).map((group) => `Give only one of ${quoted(group)}`),
  ];
}

function quoted(names: string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}
