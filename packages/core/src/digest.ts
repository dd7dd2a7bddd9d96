import { hash } from "node:crypto";
import { stringifyJson } from "./exact-json.ts";
import { isObject } from "./json-schema.ts";

/** The SHA-256 of a JSON value, in hexadecimal, whatever the order of its keys. */
export function digest(value: unknown): string {
  const json = stringifyJson([value], (_, member: unknown) =>
    isObject(member) ? Object.fromEntries(Object.entries(member).toSorted(([a], [b]) => (a < b ? -1 : 1))) : member,
  );
  return hash("sha256", json);
}
