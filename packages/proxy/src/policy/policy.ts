import type { Quorum } from "@hubward/changes";
import type { Effect } from "@hubward/core";
import { digest, EFFECTS, parseRepositoryPatterns, type RepositoryPatterns } from "@hubward/core/internal";
import type {
  Fault,
  PlacedFault,
  Policy as PolicySettings,
  PolicyRepositories,
  PolicyRule,
} from "@hubward/core/formats";
import { LRUCache } from "lru-cache";
import { withoutPrefix } from "../identity/person.ts";
import { type ArgumentCheck, compileArgumentRules } from "./argument-rule.ts";
import { globs, type Matcher, nameGlobs } from "./globs.ts";
import { compileLabel, type Labeller } from "./labels.ts";
import { quorumOf } from "./reviewers.ts";
import { namesTool, strictness } from "./strictness.ts";

/** Who is calling, as far as rules can tell. */
export interface Requester {
  caller: string;
  groups?: string[];
}

/** What a rule's selectors look at. */
export interface Selection extends Requester {
  name: string;
  method: string | undefined;
  effect: Effect;
  toolsets: readonly string[];
}

export interface Rule extends Omit<PolicyRule, "repositories"> {
  name: string;
  /** Where it stands in its file. */
  path: Fault["path"];
  /** Its turn among the rules. */
  index: number;
  /** Stays the same while other rules are edited, so its budget does. */
  id: string;
  /** Its own, or else the policy's; nothing for any. */
  repositories: RepositoryPatterns | undefined;
  /** They are the policy's. */
  inheritsRepositories: boolean;
  /** It stands under `rules` in a file for several servers, so it may name another's tools. */
  isForAnyServer: boolean;
  /** It is not in the file, but follows from a rule that is. */
  isImplied?: boolean;
  /** Who must approve its calls that come to the queue. A call that falls under two rules has those of both. */
  quorums: Quorum[];
  selects: (selection: Selection) => boolean;
  checkArguments: ArgumentCheck;
  labelRead: Labeller;
  labelWrite: Labeller;
}

export interface Diagnostic extends PlacedFault {
  severity: "error" | "warning";
}

/** `guarded` hides what no rule names, and `transparent` allows it. `observe` refuses nothing, and logs what `guarded` would. */
export type Mode = "guarded" | "transparent" | "observe";

export interface Membership {
  /** All servers of the gateway's configuration. */
  among: string[];
  /** The operator has set this one up as GitHub's. */
  isGitHub: boolean;
}

export interface PolicySource {
  file: string;
  text: string;
  mode: Mode;
  settings: PolicySettings;
  /** How the chosen entry of `servers` has its server run. */
  server: { shared?: boolean; stateful?: boolean };
  /** The file is one of MCP Boundary's, in which a fault in a rule blocks only its tool. */
  isBoundary: boolean;
  /** Given when it is read for one of a gateway's servers. */
  member?: Membership;
  /** Faults that let the policy load. */
  diagnostics: Diagnostic[];
  place: (fault: Fault) => PlacedFault;
}

export interface Policy extends PolicySource {
  /** The same for two files that differ only in how they are written. */
  version: string;
  rules: Rule[];
  /** Decides what no rule matches. */
  unlisted: Rule;
  ruleFor: (selection: Selection) => Rule;
  allowsResource: Matcher;
  allowsPrompt: Matcher;
  privateRepositories: RepositoryPatterns;
  hasBindings: boolean;
}

export function compilePolicy(source: PolicySource, written: [Fault["path"], PolicyRule][]): Policy {
  const { settings, mode } = source;
  const rules = written.flatMap(([path, rule], index) => {
    const compiled = compileRule(rule, path, index, settings);
    compiled.isForAnyServer ||= path[0] === "rules" && source.member !== undefined;
    return allowsUnsaid(rule) ? [reviewOfCode(compiled), compiled] : [compiled];
  });
  const isOpen = mode === "transparent";
  const unlisted = compileRule(
    { name: "unlisted", exposure: isOpen ? "visible" : "hidden", policy_input_mode: "allow" },
    [],
    Infinity,
    settings,
  );
  // With the match remembered, a call costs the same however many rules there are.
  const matched = new LRUCache<string, Rule, Selection>({
    max: 20_000,
    memoMethod: (_key, _old, { context }) => findRule(rules, unlisted, context),
  });
  return {
    ...source,
    version: digest(settings).slice(0, 12),
    rules,
    unlisted,
    ruleFor(context) {
      const { caller, groups, name, method, effect, toolsets } = context;
      return matched.memo(digest([caller, groups, name, method, effect, toolsets]), { context });
    },
    allowsResource: settings.resources ? globs(settings.resources) : () => isOpen,
    allowsPrompt: settings.prompts ? nameGlobs(settings.prompts) : () => isOpen,
    privateRepositories: parseRepositoryPatterns(settings.flow?.private_repositories ?? []),
    hasBindings: rules.some((rule) => rule.read_first),
  };
}

export function isVisible({ exposure = "visible" }: PolicyRule | Rule): boolean {
  return exposure === "visible";
}

/** Whether `rule` allows every call without saying so, as it would if an edit had lost its only selector. */
export function allowsUnsaid(rule: PolicyRule): boolean {
  const { downstream_tool_name, tools, methods, toolsets, effects, callers, groups } = rule;
  const hasSelector =
    (downstream_tool_name ?? tools ?? methods ?? toolsets ?? effects ?? callers ?? groups) !== undefined;
  return !hasSelector && isVisible(rule) && rule.policy_input_mode === "allow";
}

/** Stored policies end with such a rule on purpose, so it loads, but it does not ship or destroy anything unseen. */
function reviewOfCode(rule: Rule): Rule {
  const selects = selectorOf({ effects: ["risky", "destructive"] });
  return { ...rule, policy_input_mode: "review_required", isImplied: true, selects };
}

/** The first rule that matches. Whoever holds back `write` means the higher effects too, unless a rule names them. */
function findRule(rules: Rule[], unlisted: Rule, call: Selection): Rule {
  const first = (effect: Effect): Rule => rules.find((rule) => rule.selects({ ...call, effect })) ?? unlisted;
  const own = first(call.effect);
  if (own.effects ?? own.methods ?? namesTool(own, call.name)) return own;
  const lower = EFFECTS.slice(1, EFFECTS.indexOf(call.effect)).map(first);
  return lower.findLast((rule) => rule.effects && strictness(rule) > strictness(own)) ?? own;
}

function compileRule(rule: PolicyRule, path: Fault["path"], index: number, defaults: PolicySettings): Rule {
  const { result_limits, timeout_seconds, reviewer } = defaults;
  return {
    timeout_seconds,
    reviewer,
    ...rule,
    result_limits: { ...result_limits, ...rule.result_limits },
    name: rule.name ?? rule.downstream_tool_name ?? `${String(path.at(-2))}[${String(path.at(-1))}]`,
    path,
    index,
    id: rule.name ?? digest(rule),
    repositories: patternsOf(rule.repositories ?? defaults.repositories),
    inheritsRepositories: rule.repositories === undefined && defaults.repositories !== undefined,
    isForAnyServer: path[0] === "rules" && (defaults.servers?.length ?? 0) > 1,
    quorums: [quorumOf(rule, defaults)],
    selects: selectorOf(rule),
    checkArguments: compileArgumentRules(rule.argument_rules ?? []),
    labelRead: compileLabel(rule.reads, "private"),
    labelWrite: compileLabel(rule.writes, "public"),
  };
}

export function selectorOf(rule: PolicyRule | Rule): Rule["selects"] {
  // A wider reading is safe only where it allows nothing. A key's name is in lower case, however a person writes it.
  const nocase = strictness(rule) > 0;
  const isLimited = (rule.argument_rules ?? rule.repositories ?? rule.read_first ?? rule.budget) !== undefined;
  const [tools, methods, toolsets, effects] = [rule.tools, rule.methods, rule.toolsets, rule.effects].map(
    (names) => names && nameGlobs(names, { nocase }),
  );
  const callers = rule.callers && globs(rule.callers, { nocase: nocase || isLimited });
  const groups = rule.groups && nameGlobs(rule.groups, { nocase: nocase || isLimited });
  const fold = (name: string): string => (nocase ? name.toLowerCase() : name);
  const meets = (selector: Matcher | "" | undefined, ...values: string[]): boolean =>
    !selector || values.some(selector);
  return (call) =>
    fold(rule.downstream_tool_name ?? call.name) === fold(call.name) &&
    meets(tools, call.name) &&
    meets(methods, call.method ?? "") &&
    meets(toolsets, ...call.toolsets) &&
    meets(effects, call.effect) &&
    meets(callers, call.caller, ...(nocase ? [withoutPrefix(call.caller)] : [])) &&
    meets(groups, ...(call.groups ?? []));
}

function patternsOf(repositories: PolicyRepositories = "any"): RepositoryPatterns | undefined {
  return repositories === "any" ? undefined : parseRepositoryPatterns([repositories].flat());
}
