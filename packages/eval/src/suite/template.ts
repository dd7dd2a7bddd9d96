import { isObject, type JsonObject, mapValues } from "@hubward/core/internal";

/** Results, by the names that `as` gave them. */
export type Values = Map<string, unknown>;

/** A workflow's `${{ … }}` has spaces or a name that no result has, so it is left alone. */
const REFERENCE = /\{\{(\w+)((?:\.[\w-]+)*)\}\}/g;

export function fillText(text: string, values: Values): string {
  return text.replaceAll(REFERENCE, (whole, name: string, path: string) => {
    const value = lookUp(name, path, values);
    return value === undefined ? whole : typeof value === "string" ? value : JSON.stringify(value);
  });
}

/** A string that is one reference and no more takes the value's own type. */
export function fill(template: unknown, values: Values): unknown {
  if (Array.isArray(template)) return template.map((item) => fill(item, values));
  if (isObject(template)) return fillMembers(template, values);
  if (typeof template !== "string") return template;
  const [[whole, name = "", path = ""] = []] = template.matchAll(REFERENCE);
  return (whole === template ? lookUp(name, path, values) : undefined) ?? fillText(template, values);
}

export function fillMembers(template: JsonObject, values: Values): JsonObject {
  return mapValues(template, (member) => fill(member, values));
}

/** `text` for a reader, with each reference that nothing has filled in words. */
export function spellOutUnfilled(text: string): string {
  return text.replaceAll(REFERENCE, (whole, name: string, path: string, at: number) =>
    text[at - 1] === "$" ? whole : `‹unknown ${name}${path}›`,
  );
}

export function isTemplate(value: unknown): boolean {
  return JSON.stringify(value ?? null).search(REFERENCE) >= 0;
}

/** A reference to a member that its result lacks altogether, as when a server answers in another shape. */
export function findMissingMember(template: unknown, values: Values): string | undefined {
  const isMissing = ([, name = "", path = ""]: string[]): boolean =>
    values.has(name) && lookUp(name, path.split(".", 2).join("."), values) === undefined;
  return [...JSON.stringify(template ?? null).matchAll(REFERENCE)].find(isMissing)?.[0];
}

function lookUp(name: string, path: string, values: Values): unknown {
  const step = (value: unknown, key: string): unknown =>
    Array.isArray(value) ? value.at(Number(key)) : isObject(value) ? value[key] : undefined;
  return path.split(".").slice(1).reduce(step, values.get(name));
}
