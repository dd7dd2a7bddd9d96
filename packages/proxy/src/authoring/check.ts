import { isDeepStrictEqual } from "node:util";
import { FormatError } from "@hubward/core/formats";
import type { Offered, Surface } from "../decision/surface.ts";
import type { Diagnostic, Policy, Rule } from "../policy/policy.ts";
import { under } from "../policy/slips.ts";
import { strictness } from "../policy/strictness.ts";
import { type Case, casesOf, type Finding, namesOf, toolsIn } from "./cases.ts";
import { argumentFindings } from "./check-arguments.ts";
import { bindingFindings } from "./check-bindings.ts";
import { labelFindings } from "./check-labels.ts";
import { selectorFindings } from "./check-selectors.ts";

interface Checked {
  /** An error is a restriction that calls get past. */
  diagnostics: Diagnostic[];
  /** The server's tools, with those marked that would get past one. */
  tools: Surface["tools"];
}

/** A proxy asks at every call, and lists the server's tools anew for each host, but they seldom change. */
const checksByPolicy = new WeakMap<
  Policy,
  { byTools: WeakMap<Surface["tools"], Checked>; last?: [Surface, Checked] }
>();

/** What is wrong with a policy that loads, or likely not what its author meant, for this server. */
export function checkPolicy(policy: Policy, surface: Surface): Diagnostic[] {
  return [...policy.diagnostics, ...checked(policy, surface).diagnostics].toSorted(
    (a, b) => (a.line ?? 0) - (b.line ?? 0),
  );
}

/** Throws a `FormatError` if calls would get past a restriction. MCP Boundary's files load, with those tools blocked. */
export function requireEnforceable(policy: Policy, surface: Surface): void {
  const errors = checked(policy, surface).diagnostics.filter(({ severity }) => severity === "error");
  if (errors.length > 0 && !policy.isBoundary) throw new FormatError(policy.file, errors);
}

/** `surface` as the proxy serves it. A server's tools can change after the start, so those that escape are blocked. */
export function withEscapesBlocked(policy: Policy, surface: Surface): Surface {
  return { ...surface, tools: checked(policy, surface).tools };
}

function checked(policy: Policy, surface: Surface): Checked {
  const { byTools = new WeakMap<Surface["tools"], Checked>(), last } = checksByPolicy.get(policy) ?? {};
  const known = byTools.get(surface.tools);
  if (known) return known;
  const result = last && isDeepStrictEqual(last[0], surface) ? last[1] : check(policy, surface);
  byTools.set(surface.tools, result).set(result.tools, result);
  checksByPolicy.set(policy, { byTools, last: [surface, result] });
  return result;
}

function check(policy: Policy, surface: Surface): Checked {
  const cases = casesOf(policy, surface);
  const escapes = new Set<Offered>();
  const diagnostics = policy.rules
    .filter(({ isImplied }) => !isImplied)
    .flatMap((rule) => under(rule.path, findingsIn(rule, cases, policy, surface)))
    .map(({ path, problem, escaping = [] }): Diagnostic => {
      const passing = toolsIn(escaping.filter(({ isOffered }) => isOffered));
      for (const tool of passing) escapes.add(tool);
      const placed = policy.place({ path, problem });
      if (passing.length === 0) return { ...placed, severity: "warning" };
      const result = policy.isBoundary ? "Blocked for that reason" : "This would let through";
      return {
        ...placed,
        cause: `${placed.cause.replace(/[^?]$/, "$&.")} ${result}: ${namesOf(passing)}`,
        severity: "error",
      };
    });
  const tools = new Map([...surface.tools].map(([name, tool]) => [name, { ...tool, escapesRule: escapes.has(tool) }]));
  return { diagnostics, tools };
}

function findingsIn(rule: Rule, cases: Case[], policy: Policy, surface: Surface): Finding[] {
  const selectors = selectorFindings(rule, cases, surface);
  const decided = cases.filter(({ decider }) => decider.index === rule.index);
  if (decided.length === 0 || strictness(rule) === 2) return selectors;
  const offered = decided.filter(({ isOffered }) => isOffered);
  const bindings = offered.length > 0 ? bindingFindings(rule, offered, policy, surface) : [];
  return [...selectors, ...argumentFindings(rule, decided, surface), ...bindings, ...labelFindings(rule, offered)];
}
