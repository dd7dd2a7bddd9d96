import { reveal, searchTools } from "@hubward/core/internal";
import type { Fault, PolicyRule } from "@hubward/core/formats";
import { methodsOf, type Surface } from "../decision/surface.ts";
import { hasField } from "../policy/fields.ts";
import { type Rule, selectorOf } from "../policy/policy.ts";
import { isLooser, namesTool, strictness } from "../policy/strictness.ts";
import type { Case, Finding } from "./cases.ts";
import { lookalikes } from "./lookalikes.ts";

/** What each selector names, and a call's names of that kind. */
const SELECTORS = [
  { key: "downstream_tool_name", kind: "tool", namesIn: toolNames },
  { key: "tools", kind: "tool", namesIn: toolNames },
  {
    key: "methods",
    kind: "method",
    namesIn: ({ selection: { method } }: Case) => (method === undefined ? [] : [method]),
  },
  { key: "toolsets", kind: "toolset", namesIn: ({ selection }: Case) => selection.toolsets },
] as const;

/** One name or glob in a selector. */
type Entry = (typeof SELECTORS)[number] & { path: Fault["path"]; text: string; matches: (one: Case) => boolean };

/** Selectors that match nothing, or only calls that an earlier rule decides. */
export function selectorFindings(rule: Rule, cases: Case[], surface: Surface): Finding[] {
  const entries = entriesIn(rule);
  const tools = entries.filter(({ kind }) => kind === "tool");
  // The calls that the rule would hold back, if only it matched them.
  const passing = cases.filter(({ decider }) => decider.index > rule.index && isLooser(decider, rule));
  const unknown = entries.flatMap((entry) => unknownName(entry, rule, cases, passing, surface) ?? []);
  const matched = cases.filter(matcherOf(rule));
  if (matched.length === 0) return unknown.length > 0 ? unknown : [contradiction(tools, passing)];

  const whole = shadowed(rule, matched, [], "can never match");
  const parts = tools.flatMap(
    ({ path, text, matches }) => shadowed(rule, matched.filter(matches), path, `can never match ${quoted(text)}`) ?? [],
  );
  const isWhole = whole && !parts.some(({ escaping }) => escaping?.length);
  return [...unknown, ...methodless(rule, tools, passing), ...(isWhole ? [whole] : parts)];
}

function toolNames({ selection }: Case): string[] {
  return [selection.name];
}

function entriesIn(rule: Rule): Entry[] {
  const { exposure, policy_input_mode } = rule;
  return SELECTORS.flatMap((selector) => {
    const { key } = selector;
    return [rule[key] ?? []].flat().map((text, index) => ({
      ...selector,
      path: Array.isArray(rule[key]) ? [key, index] : [key],
      text,
      matches: matcherOf({ exposure, policy_input_mode, [key]: text }),
    }));
  });
}

/** A tool whose `method` can be any text has calls that `methods` selects, though its schema lists none. */
function matcherOf(rule: PolicyRule | Rule): (one: Case) => boolean {
  const selects = selectorOf(rule);
  const [method] = [rule.methods ?? []].flat();
  return ({ selection, tool: { definition } }) => {
    const isOpen =
      method !== undefined && methodsOf(definition).length === 0 && hasField(definition.inputSchema, "method");
    return selects(isOpen ? { ...selection, method } : selection);
  };
}

function unknownName(entry: Entry, rule: Rule, cases: Case[], passing: Case[], surface: Surface): Finding | undefined {
  const { path, key, kind, text, namesIn, matches } = entry;
  const meetsOthers = matcherOf({ ...rule, [key]: undefined });
  // A method must be one of the rule's own tools. Any real tool or toolset will do.
  const candidates = kind === "method" ? cases.filter(meetsOthers) : cases;
  const isFinding = text === searchTools.find.name && strictness(rule) === 0;
  if (candidates.length === 0 || candidates.some(matches) || isFinding) return undefined;

  const alike = lookalikes(text, candidates.flatMap(namesIn));
  const successors = cases.filter(({ tool }) => kind === "tool" && tool.github?.aliases?.includes(text));
  const meant = [...new Set([...successors.flatMap(namesIn), ...alike])];
  // All of Hubward's names are known. Another server may have the name, and leave it out as it was started.
  const isWrong = kind === "toolset" || (surface.isHubward && !text.includes("*") && !rule.isForAnyServer);
  const mayBeMeant = (one: Case): boolean =>
    meant.length > 0
      ? namesIn(one).some((name) => meant.includes(name))
      : isWrong && !(kind === "tool" && namesTool(one.decider, one.selection.name));
  const advice = meant.length > 0 ? `; did you mean ${meant.slice(0, 3).join(" or ")}?` : "";
  return {
    path,
    problem: `can never match ${quoted(text)}: the server has no such ${kind}${advice}`,
    escaping: passing.filter((one) => meetsOthers(one) && mayBeMeant(one)),
  };
}

/** A rule for an effect that no tool has yet is a net for later, but one that names its tools was meant for them. */
function contradiction(tools: Entry[], passing: Case[]): Finding {
  return {
    path: [],
    problem: "can never match: no tool of the server meets all its selectors",
    escaping: passing.filter(({ selection }) => tools.some(({ text }) => text === selection.name)),
  };
}

function methodless({ methods }: Rule, tools: Entry[], passing: Case[]): Finding[] {
  return (methods ? tools : []).flatMap(({ path, text }) => {
    const escaping = passing.filter(
      ({ tool, selection }) => selection.name === text && !hasField(tool.definition.inputSchema, "method"),
    );
    const problem = `can never match ${text}, which has no \`method\`; give it a rule without \`methods\``;
    return escaping.length > 0 ? [{ path, problem, escaping }] : [];
  });
}

function shadowed(rule: Rule, matched: Case[], path: Fault["path"], what: string): Finding | undefined {
  if (matched.length === 0 || matched.some(({ decider }) => decider.index >= rule.index)) return undefined;
  const earlier = [...new Set(matched.map(({ decider }) => quoted(decider.name)))];
  return {
    path,
    problem: `${what}: all its calls are decided earlier, by ${earlier.join(", ")}`,
    escaping: matched.filter(
      ({ decider, selection }) => isLooser(decider, rule) && !isException(decider, rule, selection.name),
    ),
  };
}

/** Whether `earlier` reads as a deliberate exception to `rule` for this tool, so that `rule` is for whatever is left. */
function isException(earlier: Rule, rule: Rule, tool: string): boolean {
  const { downstream_tool_name, tools = "*", methods, toolsets, effects, callers, groups } = rule;
  const isForTheRest =
    !(downstream_tool_name ?? methods ?? toolsets ?? effects ?? callers ?? groups) && /^\*+$/.test(String(tools));
  // "Within these limits, and otherwise not."
  const isConditional =
    strictness(rule) > strictness(earlier) && Boolean(earlier.argument_rules ?? earlier.read_first ?? earlier.budget);
  const isForOneServer = earlier.path[0] !== rule.path[0];
  return isForTheRest || (namesTool(earlier, tool) && (!namesTool(rule, tool) || isConditional || isForOneServer));
}

function quoted(text: string): string {
  return reveal(JSON.stringify(text));
}
