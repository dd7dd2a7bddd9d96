import type { Effect } from "@hubward/core";
import type { PolicyFlow, PolicyRule } from "@hubward/core/formats";
import { EFFECTS, isObject, type JsonObject } from "@hubward/core/internal";
import { withEscapesBlocked } from "../authoring/check.ts";
import { subjectsOf } from "../decision/bindings.ts";
import { type Call, interpret } from "../decision/call.ts";
import { ruleOf, selectionsOf, visibleTools } from "../decision/exposure.ts";
import { flowMode } from "../decision/flow.ts";
import { canBeConfined } from "../decision/places.ts";
import { describeRead } from "../decision/subjects.ts";
import { type Offered, type Surface, surfaceOf } from "../decision/surface.ts";
import { compilePolicy, isVisible, type Policy, type Requester, type Rule, type Selection } from "../policy/policy.ts";
import type { ProxyStatus, Terms } from "../records/index.ts";
import { describeFlow, describeLimits, describeReview, type Limit } from "./limits.ts";

/** What becomes of one kind of call. */
export interface Ability {
  name: string;
  /** Given when the methods of one tool fare differently. */
  methods?: string[];
  description?: string;
  effect: Effect;
  /** `refused` is for a tool that a rule allows on terms which no call of it can meet. */
  outcome: "allow" | "review_required" | "block" | "refused" | "held" | "hidden" | "dashboard_only";
  rule: string;
  line?: number;
  limits: Limit[];
}

export interface ServerAbilities extends Pick<ProxyStatus, "server" | "mode"> {
  /** What becomes of a write that could leak, whatever its own rule says. */
  flow: PolicyFlow["policy_input_mode"];
  abilities: Ability[];
}

/** What a running proxy lets a caller do, by the functions with which it decides. */
export function abilitiesOf(
  { server, mode, host, policy: source, tools, terms }: ProxyStatus,
  who: Requester,
): ServerAbilities {
  const { settings, running, isBoundary, isHubward, held } = terms;
  const lines = new Map(terms.rules.map(({ path, line }) => [path.join(), line]));
  const place: Policy["place"] = ({ path, problem }) => ({ cause: problem, line: lines.get(path.join()) });
  const policy = compilePolicy(
    { ...source, mode, settings, server: running, isBoundary, diagnostics: [], place },
    rulesIn(terms),
  );
  const surface = withEscapesBlocked(policy, { ...surfaceOf(isHubward, tools, host), held: new Set(held) });
  const listed = new Set(visibleTools({ ...policy, mode: "guarded" }, surface, who).map(({ name }) => name));

  const abilities = [...surface.tools.values()].flatMap((tool) => {
    // A set needs a tool to make its steps of.
    const isIdle = tool.github?.composed && !listed.has(tool.wrapper ?? tool.definition.name);
    const each = selectionsOf(tool, who).map((selection) => abilityOf(policy, surface, tool, selection));
    return merge(isIdle ? each.map((one) => ({ ...one, outcome: "hidden", limits: [] })) : each);
  });
  return { server, mode, flow: flowMode(policy), abilities };
}

function rulesIn({ settings, rules }: Terms): [Rule["path"], PolicyRule][] {
  return rules.flatMap(({ path }): [Rule["path"], PolicyRule][] => {
    const section = path[0] === "rules" ? settings.rules : settings.servers?.[Number(path[1])]?.tools;
    const rule = section?.[Number(path.at(-1))];
    return rule ? [[path, rule]] : [];
  });
}

function abilityOf(policy: Policy, surface: Surface, tool: Offered, selection: Selection): Ability {
  const { name, method, effect } = selection;
  const rule = ruleOf(policy, selection, tool);
  return {
    name,
    methods: method === undefined ? undefined : [method],
    description: tool.definition.description,
    effect,
    rule: rule.name,
    line: policy.place({ path: rule.path, problem: "" }).line,
    ...termsOf(policy, rule, interpret(surface, selection, { name, arguments: bestArguments(tool, method) })),
  };
}

/** In the order of `decide`. */
function termsOf(policy: Policy, rule: Rule, call: Call): Pick<Ability, "outcome" | "limits"> {
  const { exposure, policy_input_mode: outcome = "block" } = rule;
  const only = (word: Ability["outcome"], text?: string): Pick<Ability, "outcome" | "limits"> => ({
    outcome: word,
    limits: text ? [{ kind: "Why", text }] : [],
  });
  if (!isVisible(rule)) return only(exposure === "dashboard_only" ? exposure : "hidden");
  if (outcome === "block") return only(outcome, call.escapesRule ? "A limit of its rule cannot act on it." : undefined);
  if (call.isHeld) return only("held", "Its definition has changed. `hubward policy accept` lets it through again.");
  const review = outcome === "review_required" || rule.otherwise === "review_required" ? describeReview(rule) : [];
  if (call.github?.composed)
    return { outcome, limits: [...review, { kind: "Steps", text: "Each call that it makes meets its own rule." }] };
  if (rule.repositories && !canBeConfined(call))
    return only("refused", `It names no repository, and the policy allows only ${rule.repositories.join(", ")}.`);
  const subjects = subjectsOf(call, rule);
  if (!subjects) return only("refused", "Its rule has `read_first`, and no read fits this tool.");
  const reads = [...new Set(subjects.map(({ subject }) => describeRead(subject)))];
  const binding = reads.map((read): Limit => ({
    kind: "Read first",
    text: `With ${read}. The write is refused if that has changed since.`,
  }));
  return {
    outcome,
    limits: [...review, ...describeLimits(rule, call), ...binding, ...describeFlow(policy, rule, call)],
  };
}

/** A call that names its place as fully as the tool lets it. */
function bestArguments({ definition: { inputSchema }, github }: Offered, method: string | undefined): JsonObject {
  const { repository = [], destination = [], link } = github?.target ?? {};
  const { properties = {}, required = [] } = inputSchema;
  const places = ["owner", "repo", ...repository, ...destination].filter((name) => Object.hasOwn(properties, name));
  const isList = (schema: unknown): boolean => isObject(schema) && schema.type === "array";
  return {
    ...Object.fromEntries(required.filter((name) => isList(properties[name])).map((name) => [name, [{}]])),
    ...Object.fromEntries(places.map((name) => [name, "any"])),
    ...(link && { [link]: "repo://any/any/contents/README.md" }),
    ...(method !== undefined && { method }),
  };
}

/** One row for the calls of a tool that fare alike, with the strongest of their effects. */
function merge(each: Ability[]): Ability[] {
  const rows = new Map<string, Ability>();
  for (const one of each) {
    const key = JSON.stringify([one.outcome, one.rule, one.limits]);
    const { methods = [], effect = one.effect } = rows.get(key) ?? {};
    rows.set(key, {
      ...one,
      methods: one.methods && [...new Set([...methods, ...one.methods])],
      effect: EFFECTS.indexOf(effect) > EFFECTS.indexOf(one.effect) ? effect : one.effect,
    });
  }
  return Array.from(rows.values(), (row) => (rows.size === 1 ? { ...row, methods: undefined } : row));
}
