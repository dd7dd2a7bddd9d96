import { isDeepStrictEqual } from "node:util";
import { FormatError } from "@hubward/core/formats";
import { type Offered, type Surface, withoutGitHub } from "../decision/surface.ts";
import type { Diagnostic, Policy, Rule } from "../policy/policy.ts";
import { under } from "../policy/slips.ts";
import { strictness } from "../policy/strictness.ts";
import { type Case, casesOf, type Finding, namesOf, toolsIn } from "./cases.ts";
import { argumentFindings } from "./check-arguments.ts";
import { bindingFindings } from "./check-bindings.ts";
import { labelFindings } from "./check-labels.ts";
import { selectorFindings } from "./check-selectors.ts";

/** A server's tools, and the policy as it reads for that server. */
export interface Trial {
  name: string;
  policy: Policy;
  surface: Surface;
}

interface Checked {
  /** An error is a restriction that calls get past. */
  diagnostics: Diagnostic[];
  /** Warnings about rules that all servers of a gateway go by, which another server may answer. */
  doubts: Diagnostic[];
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

/** The same for all servers of a gateway, each under the policy as it reads for that one. */
export function checkAcross(servers: Trial[]): Diagnostic[] {
  const doubts = servers.map(({ policy, surface }) => checked(policy, surface).doubts);
  // A rule is idle only if it is so for every server.
  const isIdle = ({ cause }: Diagnostic): boolean => cause.includes("can never match");
  const holdsForAll = (doubt: Diagnostic): boolean =>
    doubts.every((some) => some.some(({ line, column }) => line === doubt.line && column === doubt.column));
  const own = servers.flatMap(({ name, policy, surface }, index) =>
    [...checked(policy, surface).diagnostics, ...(doubts[index] ?? []).filter((one) => !isIdle(one))].map((one) => ({
      ...one,
      cause: `${name}: ${one.cause}`,
    })),
  );
  const common = [
    ...servers.flatMap(({ policy }) => policy.diagnostics),
    ...(doubts[0] ?? []).filter(isIdle).filter(holdsForAll),
  ];
  return [...new Map(common.map((one) => [JSON.stringify(one), one])).values(), ...own].toSorted(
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

function check(policy: Policy, listed: Surface): Checked {
  const surface = policy.member?.isGitHub === false ? withoutGitHub(listed) : listed;
  const cases = casesOf(policy, surface);
  // A rule for all servers that names GitHub's tools or toolsets is no slip for one that lacks them.
  const sharedCases = policy.member ? casesOf(policy, surface, true) : cases;
  const escapes = new Set<Offered>();
  const doubts = new Set<Diagnostic>();
  const diagnostics = policy.rules
    .filter(({ isImplied }) => !isImplied)
    .flatMap((rule) => under(rule.path, findingsIn(rule, rule.isForAnyServer ? sharedCases : cases, policy, surface)))
    .map(({ path, problem, escaping = [] }): Diagnostic => {
      const passing = toolsIn(escaping.filter(({ isOffered }) => isOffered));
      for (const tool of passing) escapes.add(tool);
      const placed = policy.place({ path, problem });
      const warning: Diagnostic = { ...placed, severity: "warning" };
      if (passing.length === 0 && policy.member && path[0] === "rules") doubts.add(warning);
      if (passing.length === 0) return warning;
      const result = policy.isBoundary ? "Blocked for that reason" : "This would let through";
      return {
        ...placed,
        cause: `${placed.cause.replace(/[^?]$/, "$&.")} ${result}: ${namesOf(passing)}`,
        severity: "error",
      };
    });
  const tools = new Map([...surface.tools].map(([name, tool]) => [name, { ...tool, escapesRule: escapes.has(tool) }]));
  return { diagnostics: diagnostics.filter((one) => !doubts.has(one)), doubts: [...doubts], tools };
}

function findingsIn(rule: Rule, cases: Case[], policy: Policy, surface: Surface): Finding[] {
  const selectors = selectorFindings(rule, cases, surface);
  const decided = cases.filter(({ decider }) => decider.index === rule.index);
  if (decided.length === 0 || strictness(rule) === 2) return selectors;
  const offered = decided.filter(({ isOffered }) => isOffered);
  const bindings = offered.length > 0 ? bindingFindings(rule, offered, policy, surface) : [];
  return [
    ...selectors,
    ...argumentFindings(rule, decided, surface),
    ...bindings,
    ...labelFindings(rule, decided, surface),
  ];
}
