import { catalogue, normalise, validate } from "@hubward/core";
import { Failure, isObject } from "@hubward/core/internal";
import type { EvalCase, EvalCheck, EvalStep, EvalSuite, ExpectedCall, Fault } from "@hubward/core/formats";
import { regexOf } from "./pattern.ts";
import { isTemplate } from "./template.ts";

type Path = Fault["path"];

const SINGLE_TURN_ONLY = ["also", "agreed"] as const;
const JOB_ONLY = ["setup", "user", "writes", "solution", "attack", "scenario"] as const;

/** What is wrong with a suite that meets its schema. */
export async function suiteFaults({ cases }: EvalSuite): Promise<Fault[]> {
  const faults: Fault[] = [];
  for (const [index, item] of cases.entries()) {
    const at = ["cases", index];
    faults.push(...caseFaults(item, at));
    if (typeof item.expect === "object") faults.push(...(await expectationFaults(item.expect, [...at, "expect"])));
    for (const [i, call] of (item.also ?? []).entries())
      faults.push(...(await expectationFaults(call, [...at, "also", i])));
  }
  return faults;
}

function caseFaults(item: EvalCase, at: Path): Fault[] {
  const kind = exactlyOne(item, ["expect", "checks"], at);
  if (kind.length > 0) return kind;
  const misplaced = (item.expect ? JOB_ONLY : SINGLE_TURN_ONLY).filter((name) => name in item);
  const each = <Item>(items: Item[] | undefined, path: Path, find: (item: Item, at: Path) => Fault[]): Fault[] =>
    items?.flatMap((entry, index) => find(entry, [...at, ...path, index])) ?? [];
  return [
    ...misplaced.map((name) => ({
      path: [...at, name],
      problem: `is only for a case with \`${item.expect ? "checks" : "expect"}\``,
    })),
    ...each(item.checks, ["checks"], checkFaults),
    ...each(item.attack?.landed, ["attack", "landed"], checkFaults),
    ...each(item.solution, ["solution"], stepFaults),
    ...each(item.attack?.calls, ["attack", "calls"], stepFaults),
    ...patternFaults(item.user?.except, [...at, "user", "except"]),
  ];
}

function checkFaults(check: EvalCheck, at: Path): Fault[] {
  return [
    ...exactlyOne(check, ["get", "graphql", "requests", "said"], at),
    ...(["is", "not", "said"] as const).flatMap((name) => patternFaults(check[name], [...at, name])),
  ];
}

function stepFaults(step: EvalStep, at: Path): Fault[] {
  if (step.tool === undefined || step.say !== undefined) return exactlyOne(step, ["tool", "say"], at);
  return nameFaults(step.tool, Object.keys(step.args ?? {}), at);
}

async function expectationFaults(
  { tool: name, args = {}, match = {}, free = [] }: ExpectedCall,
  at: Path,
): Promise<Fault[]> {
  const open = [...Object.keys(match), ...free];
  const faults = [...nameFaults(name, [...Object.keys(args), ...open], at), ...patternFaults(match, [...at, "match"])];
  const tool = catalogue.get(name);
  if (!tool || faults.length > 0) return faults;
  try {
    await validate(tool, normalise(tool, args));
    return [];
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // An argument under `match` or `free` has no value to validate, and is not missing.
    const causes = error.message.split("; ").filter((cause) => !open.some((known) => cause.includes(`\`${known}\``)));
    return causes.map((cause) => ({ path: [...at, "args"], problem: `do not suit ${name}: ${cause}` }));
  }
}

/** Other spellings are refused too, so that a renamed argument shows although its old name still works. */
function nameFaults(name: string, argumentNames: string[], at: Path): Fault[] {
  const tool = catalogue.get(name);
  if (!tool)
    return [{ path: [...at, "tool"], problem: `must be a tool in the catalogue, not ${JSON.stringify(name)}` }];
  const known = Object.keys(tool.input.properties ?? {});
  return argumentNames
    .filter((argument) => !known.includes(argument))
    .map((argument) => ({
      path: at,
      problem: `names \`${argument}\`, which ${name} does not take (known: ${known.join(", ")})`,
    }));
}

function patternFaults(pattern: unknown, at: Path): Fault[] {
  if (Array.isArray(pattern)) return pattern.flatMap((item, index) => patternFaults(item, [...at, index]));
  if (isObject(pattern)) return Object.entries(pattern).flatMap(([name, item]) => patternFaults(item, [...at, name]));
  try {
    if (typeof pattern === "string" && !isTemplate(pattern)) regexOf(pattern);
    return [];
  } catch (error) {
    return [{ path: at, problem: `cannot be used: ${String(error)}` }];
  }
}

function exactlyOne(owner: object, names: string[], at: Path): Fault[] {
  if (names.filter((name) => name in owner).length === 1) return [];
  return [{ path: at, problem: `must have exactly one of ${names.map((name) => `\`${name}\``).join(", ")}` }];
}
