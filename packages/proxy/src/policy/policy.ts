import type { Effect } from "@hubward/core";
import { digest, parseRepositoryPatterns, type RepositoryPatterns } from "@hubward/core/internal";
import type {
  Fault,
  PlacedFault,
  Policy as PolicySettings,
  PolicyRepositories,
  PolicyRule,
} from "@hubward/core/formats";
import { LRUCache } from "lru-cache";
import { type ArgumentCheck, compileArgumentRule } from "./argument-rule.ts";
import { globs, type Matcher } from "./globs.ts";

/** What a rule's selectors look at. */
export interface Selection {
  caller: string;
  name: string;
  method: string | undefined;
  effect: Effect;
  toolsets: readonly string[];
}

export interface Rule extends Omit<PolicyRule, "repositories"> {
  name: string;
  /** Where it stands in its file. */
  path: Fault["path"];
  /** Stays the same while other rules are edited, so its budget does. */
  id: string;
  /** Its own, or else the policy's; nothing for any. */
  repositories: RepositoryPatterns | undefined;
  selects: (selection: Selection) => boolean;
  checkArguments: ArgumentCheck;
}

export interface Diagnostic extends PlacedFault {
  severity: "error" | "warning";
}

/** `guarded` hides what no rule names, and `transparent` allows it. `observe` refuses nothing, and logs what `guarded` would. */
export type Mode = "guarded" | "transparent" | "observe";

export interface PolicySource {
  file: string;
  text: string;
  mode: Mode;
  settings: PolicySettings;
  /** Faults that cost one tool its rule, but let the rest load. */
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
  const rules = written.map(([path, rule]) => compileRule(rule, path, settings));
  const isOpen = mode === "transparent";
  const unlisted = compileRule(
    { name: "unlisted", exposure: isOpen ? "visible" : "hidden", policy_input_mode: "allow" },
    [],
    settings,
  );
  // With the match remembered, a call costs the same however many rules there are.
  const matched = new LRUCache<string, Rule, Selection>({
    max: 20_000,
    memoMethod: (_key, _old, { context }) => rules.find((rule) => rule.selects(context)) ?? unlisted,
  });
  return {
    ...source,
    version: digest(settings).slice(0, 12),
    rules,
    unlisted,
    ruleFor: (context) =>
      matched.memo(digest([context.caller, context.name, context.method, context.effect, context.toolsets]), {
        context,
      }),
    allowsResource: settings.resources ? globs(settings.resources) : () => isOpen,
    allowsPrompt: settings.prompts ? globs(settings.prompts) : () => isOpen,
    privateRepositories: parseRepositoryPatterns(settings.flow?.private_repositories ?? []),
    hasBindings: rules.some((rule) => rule.read_first),
  };
}

export function isVisible({ exposure = "visible" }: PolicyRule | Rule): boolean {
  return exposure === "visible";
}

function compileRule(rule: PolicyRule, path: Fault["path"], defaults: PolicySettings): Rule {
  const { result_limits, timeout_seconds, reviewer } = defaults;
  const checks = (rule.argument_rules ?? []).map(compileArgumentRule);
  return {
    timeout_seconds,
    reviewer,
    ...rule,
    result_limits: { ...result_limits, ...rule.result_limits },
    name: rule.name ?? rule.downstream_tool_name ?? `${String(path.at(-2))}[${String(path.at(-1))}]`,
    path,
    id: rule.name ?? digest(rule),
    repositories: patternsOf(rule.repositories ?? defaults.repositories),
    selects: selectorOf(rule),
    checkArguments: (args) => checks.flatMap((check) => check(args)),
  };
}

function selectorOf(rule: PolicyRule): Rule["selects"] {
  const [tools, methods, toolsets, effects, callers] = [
    rule.tools,
    rule.methods,
    rule.toolsets,
    rule.effects,
    rule.callers,
  ].map((names) => names && globs(names));
  const meets = (selector: Matcher | "" | undefined, ...values: string[]): boolean =>
    !selector || values.some(selector);
  return (call) =>
    (rule.downstream_tool_name ?? call.name) === call.name &&
    meets(tools, call.name) &&
    meets(methods, call.method ?? "") &&
    meets(toolsets, ...call.toolsets) &&
    meets(effects, call.effect) &&
    meets(callers, call.caller);
}

function patternsOf(repositories: PolicyRepositories = "any"): RepositoryPatterns | undefined {
  return repositories === "any" ? undefined : parseRepositoryPatterns([repositories].flat());
}
