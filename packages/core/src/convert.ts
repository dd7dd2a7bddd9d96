// The spellings that follow from a value's type alone, and so need no keyword.
import { isObject, type JsonSchema, type JsonType, typesOf } from "./json-schema.ts";

/** `value` in the type of `schema`, or else as it is. */
export function convert(value: unknown, schema: JsonSchema, type: JsonType | undefined): unknown {
  if (type === undefined || hasType(value, type)) return value;
  if (type === "string") return toText(value, schema) ?? value;
  const parsed = typeof value === "string" ? parse(type === "boolean" ? value.toLowerCase() : value) : undefined;
  if (hasType(parsed, type)) return parsed;
  return (type === "array" && toList(value, schema)) || value;
}

export function hasType(value: unknown, type: JsonType): boolean {
  if (type === "array") return Array.isArray(value);
  if (type === "object") return isObject(value);
  return type === "integer" ? Number.isInteger(value) : typeof value === type;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function toText(value: unknown, { "x-separator": separator }: JsonSchema): string | undefined {
  if (Number.isSafeInteger(value)) return String(value);
  const isList = Array.isArray(value) && value.every((item) => typeof item === "string");
  return separator && isList ? value.join(separator) : undefined;
}

/** A list that is broken, or a word for nothing. As an item, it would replace real data. */
const NO_ITEM = /^(?:\[.*\]|null|none|undefined|false|)$/is;

/** One item, or several with separators between them. Never an empty list, since that clears data. */
function toList(value: unknown, { items = {}, "x-separator": declared }: JsonSchema): unknown[] | undefined {
  const [itemType] = typesOf(items);
  const item = typeof value === "string" && itemType === "object" && isObject(parse(value)) ? parse(value) : value;
  if (isObject(item)) return Object.keys(item).length > 0 ? [item] : undefined;
  if (typeof item === "number") return item > 0 ? [item] : undefined;
  if (typeof item !== "string" || NO_ITEM.test(item.trim())) return undefined;
  const separator = declared ?? (items.enum || itemType === "integer" ? "," : undefined);
  // Without a separator, a comma could be part of the item or stand between two.
  if (separator === undefined) return item.includes(",") ? undefined : [item];
  const parts = item.split(separator).flatMap((part) => part.trim() || []);
  return parts.length > 0 ? parts : undefined;
}

/** GitHub's routes, and its REST and GraphQL, have different words for one choice. */
const SAME_CHOICE = new Map([
  ["ascending", "asc"],
  ["descending", "desc"],
  ["createdat", "created"],
  ["updatedat", "updated"],
  ["opened", "open"],
  ["approved", "approve"],
  ["changesrequested", "requestchanges"],
]);

/** The option that `text` spells. Separators count only inside a word: `1` is neither `+1` nor `-1`. */
export function optionFor(text: string, options: unknown[]): unknown {
  const fold = (option: unknown): string =>
    String(option)
      .trim()
      .toLowerCase()
      .replaceAll(/(?<=[a-z\d])[ _-](?=[a-z\d])/g, "");
  const meaningOf = (option: unknown): string => SAME_CHOICE.get(fold(option)) ?? fold(option);
  const [folded, meant] = [fold(text), meaningOf(text)];
  const spelt = options.filter((option) => fold(option) === folded);
  const matches = spelt.length > 0 ? spelt : options.filter((option) => meaningOf(option) === meant);
  return matches.length === 1 ? matches[0] : text;
}
