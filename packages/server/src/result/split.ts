import { isObject, type JsonObject, type JsonSchema, sizeOf } from "@hubward/core/internal";
import { sizeUpTo } from "./size.ts";

/** A place inside a value: member names and list indexes, then an offset if it ends in a string. */
export type Path = (string | number)[];

export interface Part<Value = unknown> {
  value: Value;
  /** Where the next part starts; absent from the last. */
  rest?: Path;
}

/** Strings up to this size, such as names, SHAs and dates, are never cut. */
const SHORT_BYTES = 100;
/** Members over this size are not measured again for each page. They keep their order. */
const BULK_BYTES = 64 * 1024;

/**
 * As much of `object`, starting at `from`, as fits in `budget` bytes of JSON; nothing if no progress is possible.
 * Every part follows `schema` and repeats the small members that identify it. The others come once, smallest first, so
 * that the first part has all but the bulk.
 */
export function takeObject(
  object: JsonObject,
  schema: JsonSchema,
  from: Path,
  budget: number,
): Part<JsonObject> | undefined {
  const [start, ...inside] = from;
  if (start === undefined && sizeUpTo(object, budget) <= budget) return { value: object };
  const part = skeleton(object, schema);
  const queue = Object.keys(object)
    .filter((name) => part[name] !== object[name])
    .map((name) => ({ name, size: sizeUpTo(object[name], BULK_BYTES) }))
    .toSorted((a, b) => a.size - b.size)
    .map(({ name }) => name);
  const first = Math.max(queue.indexOf(String(start)), 0);

  for (const [i, name] of queue.slice(first).entries()) {
    const room = budget - sizeOf({ ...part, [name]: 0 }) + 1;
    const member = take(object[name], schema.properties?.[name] ?? {}, name === start ? inside : [], room);
    if (!member) return i === 0 ? undefined : { value: inOrder(part, object), rest: [name] };
    part[name] = member.value;
    if (member.rest) return { value: inOrder(part, object), rest: [name, ...member.rest] };
  }
  return sizeOf(part) <= budget ? { value: inOrder(part, object) } : undefined;
}

function take(value: unknown, schema: JsonSchema, from: Path, budget: number): Part | undefined {
  if (isObject(value)) return takeObject(value, schema, from, budget);
  if (Array.isArray(value)) return takeList(value, schema.items ?? {}, from, budget);
  if (typeof value === "string" && !isShort(value)) return takeText(value, Number(from[0] ?? 0), budget);
  return sizeOf(value) <= budget ? { value } : undefined;
}

/** Whole items while they fit. An item is cut only when it is the first of its part. */
function takeList(list: unknown[], schema: JsonSchema, [start = 0, ...inside]: Path, budget: number): Part | undefined {
  const taken: unknown[] = [];
  let room = budget - "[]".length;
  for (let i = Number(start); i < list.length; i++) {
    if (taken.length > 0 && sizeUpTo(list[i], room) > room) return { value: taken, rest: [i] };
    const item = take(list[i], schema, taken.length === 0 ? inside : [], room);
    if (!item) return undefined;
    taken.push(item.value);
    if (item.rest) return { value: taken, rest: [i, ...item.rest] };
    room -= sizeOf(item.value) + ",".length;
  }
  return sizeOf(taken) <= budget ? { value: taken } : undefined;
}

/** Ends at a line break where one is near, and never inside a character. */
function takeText(text: string, start: number, budget: number): Part | undefined {
  const upTo = (end: number): string => text.slice(start, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end);
  let [low, high] = [start, Math.min(text.length, start + budget)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    [low, high] = sizeOf(upTo(middle)) <= budget ? [middle, high] : [low, middle - 1];
  }
  const most = upTo(low);
  if (most === "") return undefined;
  if (start + most.length === text.length) return { value: most };
  const lines = most.slice(0, most.lastIndexOf("\n") + 1);
  const value = lines.length > most.length / 2 ? lines : most;
  return { value, rest: [start + value.length] };
}

/** What every part of `object` has: numbers, booleans, and required members, emptied unless they are short. */
function skeleton(object: JsonObject, { properties = {}, required = [] }: JsonSchema): JsonObject {
  const result: JsonObject = {};
  for (const [name, member] of Object.entries(object)) {
    if (typeof member === "number" || typeof member === "boolean") result[name] = member;
    else if (!required.includes(name)) continue;
    else if (typeof member === "string") result[name] = isShort(member) ? member : "";
    else result[name] = isObject(member) ? skeleton(member, properties[name] ?? {}) : [];
  }
  return result;
}

function isShort(text: string): boolean {
  return text.length <= SHORT_BYTES && sizeOf(text) <= SHORT_BYTES;
}

function inOrder(part: JsonObject, whole: JsonObject): JsonObject {
  return Object.fromEntries(Object.keys(whole).flatMap((name) => (name in part ? [[name, part[name]]] : [])));
}
