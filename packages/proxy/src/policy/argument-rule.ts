import { isObject, type JsonObject } from "@hubward/core/internal";
import type { ArgumentRule, PolicyScalar } from "@hubward/core/formats";
import { RE2JS } from "re2js";
import { climbs, globs } from "./globs.ts";

/** What is wrong with a call's arguments, as sentences for the agent. */
export type ArgumentCheck = (args: JsonObject) => string[];

/** What is wrong with one value, as the rest of a sentence. */
type Check = (value: PolicyScalar) => string | false;

/** Stands for a value whose surroundings have another shape than the path says. */
const UNREACHABLE = Symbol("unreachable");

/** Throws if a pattern is not RE2, whose matching takes linear time whatever the agent sends. */
export function compileArgumentRule(rule: ArgumentRule): ArgumentCheck {
  const steps = stepsOf(rule.field);
  const checks = checksOf(rule);

  function problemsWith(value: unknown): string[] {
    if (value === UNREACHABLE) return ["is not in the list or object that the policy expects"];
    if (value == null) return rule.required ? ["is required"] : [];
    if (rule.forbidden) return ["must not be given"];
    if (value === "" && rule.required) return ["is required"];
    const items: unknown[] = Array.isArray(value) ? value : [value];
    if (items.length > (rule.max_items ?? Infinity)) return [`must have at most ${rule.max_items} items`];
    return items.flatMap((item) =>
      checks.flatMap((check) => (isScalar(item) ? check(item) || [] : "must be text, a number or a boolean")),
    );
  }

  return (args) =>
    [...new Set(valuesAt(args, steps).flatMap(problemsWith))].map((problem) => `\`${rule.field}\` ${problem}`);
}

export function stepsOf(field: string): string[] {
  return field.replaceAll("[]", ".[]").split(".");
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
    const folded = forbidden_values.flatMap(spellings);
    checks.push(
      (value) =>
        spellings(value).some((one) => folded.includes(one)) && `must not be any of ${listed(forbidden_values)}`,
    );
  }
  if (allowed_globs ?? forbidden_globs) {
    checks.push(
      (value) =>
        !isPlainPath(String(value)) &&
        "must have no empty, `.` or `..` part, and no `\\`, `%`, `?`, `#` or control character",
    );
  }
  if (allowed_globs) {
    const matches = globs(allowed_globs);
    checks.push((value) => !matches(String(value)) && `must match one of ${listed(allowed_globs)}`);
  }
  if (forbidden_globs) {
    const matches = globs(
      [forbidden_globs].flat().map((glob) => glob.normalize()),
      { nocase: true },
    );
    checks.push((value) => spellings(value).some(matches) && `must not match any of ${listed(forbidden_globs)}`);
  }
  if (rule.pattern !== undefined) {
    const pattern = RE2JS.compile(rule.pattern);
    checks.push((value) => !pattern.matches(String(value)) && `must match the pattern ${rule.pattern}`);
  }
  if (rule.forbidden_pattern !== undefined) {
    const pattern = RE2JS.compile(rule.forbidden_pattern);
    // The pattern stays unsaid, since it may spell out the very thing to be kept in.
    checks.push((value) => pattern.matcher(String(value)).find() && "holds text that the policy forbids");
  }
  if (minimum !== undefined) {
    checks.push(
      (value) => !(typeof value === "number" && value >= minimum) && `must be a number of at least ${minimum}`,
    );
  }
  if (maximum !== undefined) {
    checks.push(
      (value) => !(typeof value === "number" && value <= maximum) && `must be a number of at most ${maximum}`,
    );
  }
  if (max_chars !== undefined) {
    checks.push((value) => isLongerThan(String(value), max_chars) && `must have at most ${max_chars} characters`);
  }
  return checks;
}

/** What a lenient server may take `value` for: `MAIN` and `refs/heads/main` are `main`, and `"042"` is 42. */
function spellings(value: PolicyScalar): string[] {
  const text = String(value).trim().toLowerCase().normalize();
  return [
    text,
    text.replace(/^(refs\/)?(heads|tags)\//, ""),
    ...(text && Number.isFinite(+text) ? [String(+text)] : []),
  ];
}

/** A glob sees only the letters, so a path that a server would tidy or decode could slip past it. */
function isPlainPath(text: string): boolean {
  return (
    !climbs(text) &&
    !/[\\%?#\p{Cc}\p{Zl}\p{Zp}]/u.test(text) &&
    text.split("/").every((part) => !["", "."].includes(part.trim()))
  );
}

function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || Array.from(text).length > limit);
}

function isScalar(value: unknown): value is PolicyScalar {
  return typeof value !== "object";
}

function listed(values: PolicyScalar | PolicyScalar[]): string {
  return [values]
    .flat()
    .map((value) => JSON.stringify(value))
    .join(", ");
}
