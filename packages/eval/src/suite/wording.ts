import { type AST, parseRegExpLiteral } from "@eslint-community/regexpp";
import { isObject } from "@hubward/core/internal";
import { regexOf } from "./pattern.ts";

const MAX_CHARACTERS = 300;
const MAX_ITEMS = 5;
const GAP = "…";

/** What a pattern asks for, in words. */
export function describePattern(pattern: unknown): string {
  if (Array.isArray(pattern))
    return pattern.length === 0 ? "an empty list" : `a list with ${pattern.map(describePattern).join(" and ")}`;
  if (isObject(pattern)) return members(Object.keys(pattern), (name) => describePattern(pattern[name]));
  const regex = typeof pattern === "string" ? regexOf(pattern) : undefined;
  return regex ? describeRegex(regex) : describeValue(pattern);
}

/** As much of `value` as `pattern` looks at. */
export function describeValue(value: unknown, pattern?: unknown): string {
  if (value === undefined || value === null) return "nothing";
  if (typeof value === "string")
    return `“${value.length > MAX_CHARACTERS ? value.slice(0, MAX_CHARACTERS) + GAP : value}”`;
  if (Array.isArray(value)) {
    if (value.length === 0) return "an empty list";
    const wanted: unknown[] = Array.isArray(pattern) ? pattern : [];
    const shape = wanted.some(isObject)
      ? Object.fromEntries(wanted.filter(isObject).flatMap((one) => Object.entries(one)))
      : undefined;
    const items = value.slice(0, MAX_ITEMS).map((item) => describeValue(item, shape));
    return `[${[...items, ...(value.length > MAX_ITEMS ? [`and ${value.length - MAX_ITEMS} more`] : [])].join(", ")}]`;
  }
  if (!isObject(value)) return JSON.stringify(value);
  if (isObject(pattern)) return members(Object.keys(pattern), (name) => describeValue(value[name], pattern[name]));
  const whole = members(Object.keys(value), (name) => describeValue(value[name]));
  return whole.length > MAX_CHARACTERS ? whole.slice(0, MAX_CHARACTERS) + GAP : whole;
}

function members(names: string[], describe: (name: string) => string): string {
  return `{ ${names.map((name) => `${name}: ${describe(name)}`).join(", ")} }`;
}

/** A sketch of the text that it matches. The case's file has the exact expression. */
function describeRegex(regex: RegExp): string {
  return parseRegExpLiteral(regex).pattern.alternatives.map(describeAlternative).join(" or ");
}

function describeAlternative({ elements }: AST.Alternative): string {
  const conditions = elements.flatMap((element) => {
    if (element.type !== "Assertion" || (element.kind !== "lookahead" && element.kind !== "lookbehind")) return [];
    const relation = element.kind === "lookbehind" ? "after" : "followed by";
    return `${element.negate ? "not " : ""}${relation} “${sketchAll(element.alternatives)}”`;
  });
  const [start, end] = [elements[0], elements.at(-1)].map((element) => element?.type === "Assertion" && element.kind);
  const text = sketchAll([{ elements }]);
  const isWord = start === "word" && end === "word" && !/[\s…]/.test(text);
  const lead = isWord
    ? "the word"
    : start === "start"
      ? end === "end"
        ? "exactly"
        : "text starting"
      : end === "end"
        ? "text ending"
        : "text with";
  return [text ? `${lead} “${text}”` : "text", ...conditions].join(" ");
}

function sketchAll(alternatives: Pick<AST.Alternative, "elements">[]): string {
  const sketches = alternatives.map(({ elements }) => elements.map(sketch).join("").replaceAll(/…+/g, GAP));
  return [...new Set(sketches)].filter(Boolean).join(" or ");
}

function sketch(element: AST.Element): string {
  if (element.type === "Character") return String.fromCodePoint(element.value);
  if (element.type === "Assertion") return "";
  if (element.type === "Quantifier") {
    const inner = sketch(element.element);
    return element.min > 0 || inner === GAP || inner.startsWith("(") ? inner : `(${inner})`;
  }
  if (element.type !== "Group" && element.type !== "CapturingGroup") return GAP;
  const inner = sketchAll(element.alternatives);
  return inner.includes(" or ") ? `(${inner})` : inner;
}
