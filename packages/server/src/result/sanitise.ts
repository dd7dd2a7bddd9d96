import { isObject, type JsonObject, type JsonSchema, mapValues } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";

const PLACES_NAMED = 5;

/** Removes invisible characters from whatever `schema` marks as prose, and says where text was or still is hidden. */
export function sanitise(value: JsonObject, schema: JsonSchema, warn: (message: string) => void): JsonObject {
  const stripped = new Set<string>();
  const commented = new Set<string>();

  function cleanObject(object: JsonObject, shape: JsonSchema, owner: string): JsonObject {
    const whose = nameOf(object) ?? owner;
    // Prose without a shape of its own is prose all the way down.
    return mapValues(object, (member, name) => clean(member, shape.properties?.[name] ?? shape, name, whose));
  }

  function clean(member: unknown, shape: JsonSchema, name: string, owner: string): unknown {
    if (Array.isArray(member)) return member.map((item) => clean(item, shape.items ?? shape, name, owner));
    if (isObject(member)) return cleanObject(member, shape, owner);
    if (typeof member !== "string" || !shape["x-prose"]) return member;
    const text = stripInvisible(member);
    if (text !== member) stripped.add(name + owner);
    if (text.includes("<!--")) commented.add(name + owner);
    return text;
  }

  const result = cleanObject(value, schema, "");
  if (stripped.size > 0) warn(`Invisible characters were removed from: ${list(stripped)}.`);
  if (commented.size > 0) warn(`HTML comments, which readers on GitHub do not see, are in: ${list(commented)}.`);
  return result;
}

function nameOf({ number, id, sha }: JsonObject): string | undefined {
  if (typeof number === "number") return ` of #${number}`;
  if (typeof id === "number" || typeof id === "string") return ` of ${id}`;
  return typeof sha === "string" ? ` of ${sha.slice(0, 7)}` : undefined;
}

function list(places: Set<string>): string {
  const others = places.size - PLACES_NAMED;
  return [...places].slice(0, PLACES_NAMED).join(", ") + (others > 0 ? ` and ${others} more` : "");
}
