import { operationOf } from "@hubward/core/internal";
import type { Rule } from "../policy/policy.ts";
import { type ObservedVersion, subjectsOf } from "./bindings.ts";
import type { Call } from "./call.ts";
import { homeOf } from "./places.ts";

// A write whose outcome is unknown is settled by a read with which it has a target in common.

const ANY_READ = "any read";

export function targetsOfWrite(rule: Rule, call: Call): string[] {
  if (!call.github) {
    // Only a binding can say what another server's tool acts on.
    const subjects = subjectsOf(call, rule) ?? [];
    return subjects.length > 0 ? subjects.map(({ key }) => key) : [ANY_READ];
  }
  const [read] = operationOf(call.github, call.facts).settledBy?.split(" ") ?? [];
  const home = homeOf(call) ?? "";
  const number = numberTargets(call);
  return number.length > 0
    ? number
    : [
        ...pathTargets(call),
        read === undefined ? ANY_READ : `${home} ${read}`,
        ...(call.toolsets.includes("projects") ? [` ${read}`] : []),
      ];
}

export function targetsOfRead(call: Call, versions: ObservedVersion[]): string[] {
  return [
    ANY_READ,
    `${homeOf(call) ?? ""} ${call.name}`,
    ` ${call.name}`,
    ...numberTargets(call),
    ...pathTargets(call),
    ...versions.map(({ key }) => key),
  ];
}

function numberTargets(call: Call): string[] {
  return targetBy(call, call.github?.target?.number, "#");
}

function pathTargets(call: Call): string[] {
  return targetBy(call, call.github?.target?.path, ":");
}

function targetBy(call: Call, argument: string | undefined, mark: string): string[] {
  const value = call.facts[argument ?? ""];
  return value === undefined ? [] : [`${homeOf(call)}${mark}${JSON.stringify(value)}`];
}
