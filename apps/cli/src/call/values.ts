import { isObject, parseExactJson, parseJson } from "@hubward/core/internal";
import { truthOf } from "../options/kinds.ts";
import type { Shape } from "./parameters.ts";

const WANTED: Record<string, string> = {
  integer: "a whole number",
  number: "a number",
  boolean: "true or false",
  object: "a JSON object",
  array: "a JSON array",
};

/** What `word` stands for in `shape`. Where text is allowed it stays text, even "007" or "true". */
export function readValue(word: string, { types }: Shape, label: string): unknown {
  if (types.includes("string")) return word;
  const json = parseJson(word, parseExactJson);
  if (types.length === 0) return json === undefined ? word : json;
  const value = types.map((type) => readAs(type, word, json)).find((reading) => reading !== undefined);
  if (value !== undefined) return value;
  // Only the server knows whether `#1` or a link may stand for this number.
  if (types.includes("integer") && /[#/]\d/.test(word)) return word;
  const wanted = types.map((type) => WANTED[type] ?? type).join(" or ");
  throw new Error(`${label} must be ${wanted}, not ${JSON.stringify(word.slice(0, 80))}.`);
}

/** The items that one word adds to a list: itself, or those of the JSON array that it is. */
export function readItems(word: string, items: Shape, label: string): unknown[] {
  const isText = items.types.length === 0 || items.types.includes("string");
  // "[bug]" is a label, but `["bug` can only be JSON gone wrong.
  if ((isText ? /^\s*\[\s*["'{\]]/ : /^\s*\[/).test(word)) {
    return [readValue(word, { types: ["array"], choices: [] }, label)].flat();
  }
  if (!word.includes(",") || items.types.includes("object")) return [readValue(word, items, label)];
  if (isText && items.choices.length === 0) {
    throw new Error(
      `${label} has a comma, which could mean one item or several. Repeat the flag, or give a JSON array.`,
    );
  }
  return word.split(",").map((part) => readValue(part.trim(), items, label));
}

function readAs(type: string, word: string, json: unknown): unknown {
  switch (type) {
    case "boolean":
      return truthOf(word);
    case "integer":
    case "number":
      // Past the safe range, another number than the one typed would be sent.
      return typeof json === "number" &&
        (Number.isSafeInteger(json) || (type === "number" && json % 1 !== 0 && Number.isFinite(json)))
        ? json
        : undefined;
    default:
      return (type === "array" ? Array.isArray(json) : isObject(json)) ? json : undefined;
  }
}
