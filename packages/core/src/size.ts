import { stringifyJson } from "./exact-json.ts";

/** The bytes of a value's JSON. */
export function sizeOf(value: unknown): number {
  return Buffer.byteLength(stringifyJson(value));
}
