import { isObject, stringifyJson } from "@hubward/core/internal";

const MAX_KEPT_CHARACTERS = 2 ** 18;

/** Every string and key of a JSON value, uncopied. */
export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(stringsIn);
  return isObject(value) ? Object.entries(value).flatMap(([key, member]) => [key, ...stringsIn(member)]) : [];
}

/** Whether arguments are too long for the log or the journal to keep, so that their digest stands in for them. */
export function isTooLongToKeep(args: unknown): boolean {
  const isPlainly = stringsIn(args).reduce((sum, { length }) => sum + length, 0) > MAX_KEPT_CHARACTERS;
  return isPlainly || stringifyJson(args ?? {}).length > MAX_KEPT_CHARACTERS;
}
