import { isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { ArgumentRule, PolicyScalar } from "@hubward/core/formats";
import { RE2JS } from "re2js";
import type { Offered } from "../decision/surface.ts";
import { reachOf } from "./fields.ts";
import { forbidsPaths, forbidsValues } from "./forbidden.ts";
import { climbs, globs } from "./globs.ts";

/** What is wrong with a call's arguments, as sentences for the agent. */
export type ArgumentCheck = (call: Offered & { args: JsonObject }) => string[];

/** What is wrong with one value, as the rest of a sentence. */
type Check = (value: PolicyScalar, tool: Offered) => string | false;

/** An argument rule, at one of the fields that it reaches in a tool. */
interface FieldCheck extends Pick<ArgumentRule, "field" | "required" | "forbidden" | "max_items"> {
  checks: Check[];
}

/** That of Linux. */
const MAX_PATH_LENGTH = 4096;

/** Stands for a value whose surroundings have another shape than the path says. */
const UNREACHABLE = Symbol("unreachable");

/** Throws if a pattern is not RE2, whose matching takes linear time whatever the agent sends. */
export function compileArgumentRules(rules: ArgumentRule[]): ArgumentCheck {
  const compiled = rules.map((rule) => ({ rule, checks: checksOf(rule) }));
  const byTool = new WeakMap<Offered["definition"], FieldCheck[]>();

  function fieldChecksOf(tool: Offered): FieldCheck[] {
    return compiled.flatMap(({ rule, checks }) => {
      const { own, related } = reachOf(rule.field, rules, tool);
      return [
        ...(own.length > 0 ? own : [rule.field]).map((field) => ({ ...rule, field, checks })),
        ...related.map((field) => ({ field, checks })),
      ];
    });
  }

  return (call) => {
    const fieldChecks = byTool.get(call.definition) ?? fieldChecksOf(call);
    byTool.set(call.definition, fieldChecks);
    return fieldChecks.flatMap((check) => {
      const values = valuesIn(call.args, check.field);
      const problems = new Set(values.flatMap((value) => problemsWith(value, check, call)));
      return [...problems].map((problem) => `\`${check.field}\` ${problem}`);
    });
  };
}

function problemsWith(
  value: unknown,
  { required, forbidden, max_items = Infinity, checks }: FieldCheck,
  tool: Offered,
): string[] {
  if (value === UNREACHABLE) return ["is not in the list or object that the policy expects"];
  if (value == null) return required ? ["is required"] : [];
  if (forbidden) return ["must not be given"];
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (required && value === "") return ["is required"];
  if (items.length > max_items) return [`must have at most ${max_items} items`];
  return items.flatMap((item) =>
    checks.flatMap((check) => (isScalar(item) ? check(item, tool) || [] : "must be text, a number or a boolean")),
  );
}

export function valuesIn(args: JsonObject, field: string): unknown[] {
  return valuesAt(args, field.replaceAll("[]", ".[]").split("."));
}

function valuesAt(value: unknown, [step, ...rest]: string[]): unknown[] {
  if (step === undefined || value == null) return [value];
  if (step === "[]") return Array.isArray(value) ? value.flatMap((item) => valuesAt(item, rest)) : [UNREACHABLE];
  return isObject(value) ? valuesAt(Object.hasOwn(value, step) ? value[step] : undefined, rest) : [UNREACHABLE];
}

function checksOf(rule: ArgumentRule): Check[] {
  const { allowed_values, forbidden_values, allowed_globs, forbidden_globs, minimum, maximum, max_chars } = rule;
  const checks: Check[] = [];
  if (allowed_values) {
    checks.push((value) => !allowed_values.includes(value) && `must be one of ${listed(allowed_values)}`);
  }
  if (forbidden_values) {
    const forbids = forbidsValues(forbidden_values, rule.field);
    checks.push((value) => forbids(value) && `must not be any of ${listed(forbidden_values)}`);
  }
  if (allowed_globs ?? forbidden_globs) checks.push(checkPaths(rule));
  if (rule.pattern !== undefined) {
    const pattern = RE2JS.compile(rule.pattern);
    checks.push((value) => !pattern.testExact(String(value)) && `must match the pattern ${rule.pattern}`);
  }
  if (rule.forbidden_pattern !== undefined) {
    const pattern = RE2JS.compile(rule.forbidden_pattern);
    // The pattern stays unsaid, since it may spell out the very thing to be kept in.
    checks.push((value) => pattern.test(String(value)) && "holds text that the policy forbids");
  }
  if (minimum !== undefined) {
    checks.push((value) => !(isNumber(value) && value >= minimum) && `must be a number of at least ${minimum}`);
  }
  if (maximum !== undefined) {
    checks.push((value) => !(isNumber(value) && value <= maximum) && `must be a number of at most ${maximum}`);
  }
  if (max_chars !== undefined) {
    checks.push((value) => isLongerThan(String(value), max_chars) && `must have at most ${max_chars} characters`);
  }
  return checks;
}

function checkPaths({ allowed_globs = "**", forbidden_globs = [] }: ArgumentRule): Check {
  const [allows, forbids] = [globs(allowed_globs), forbidsPaths(forbidden_globs)];
  return (value, { github }) => {
    const path = String(value);
    if (path.length > MAX_PATH_LENGTH) return `must have at most ${MAX_PATH_LENGTH} characters`;
    if (!isPlainPath(path))
      return "must have no empty, `.` or `..` part, and no `\\`, `%`, `?`, `#` or control character";
    if (!allows(path)) return `must match one of ${listed(allowed_globs)}`;
    return forbids(path, { inRepository: github !== undefined }) && `must not match any of ${listed(forbidden_globs)}`;
  };
}

/** A glob sees only the letters, so a path that a server would tidy or decode could slip past it. */
export function isPlainPath(text: string): boolean {
  return (
    !climbs(text) &&
    !/[\\%?#\p{Cc}\p{Zl}\p{Zp}]/u.test(text) &&
    text
      .replace(/^\//, "")
      .split("/")
      .every((part) => !["", "."].includes(part.trim()))
  );
}

function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || Array.from(text).length > limit);
}

function isNumber(value: unknown): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}

function isScalar(value: unknown): value is PolicyScalar {
  return typeof value !== "object";
}

function listed(values: PolicyScalar | PolicyScalar[]): string {
  return [values]
    .flat()
    .map((value) => stringifyJson(value))
    .join(", ");
}
