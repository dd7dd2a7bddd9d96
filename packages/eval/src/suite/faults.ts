import { isObject } from "@hubward/core/internal";
import type { EvalCase, EvalCheck, EvalSuite, ExpectedCall, Fault } from "@hubward/core/formats";
import { regexOf } from "./pattern.ts";
import { isTemplate } from "./template.ts";

type Path = Fault["path"];

const SINGLE_TURN_ONLY = ["also", "agreed"] as const;
const JOB_ONLY = ["setup", "user", "writes", "solution", "attack", "scenario"] as const;

/** What is wrong with a suite that meets its schema, on any server. */
export function suiteFaults({ cases }: EvalSuite): Fault[] {
  return cases.flatMap((item, index) => caseFaults(item, ["cases", index]));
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
    ...(typeof item.expect === "object" ? callFaults(item.expect, [...at, "expect"]) : []),
    ...each(item.also, ["also"], callFaults),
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

function stepFaults(step: object, at: Path): Fault[] {
  return exactlyOne(step, ["tool", "say"], at);
}

function callFaults({ match }: ExpectedCall, at: Path): Fault[] {
  return patternFaults(match, [...at, "match"]);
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
