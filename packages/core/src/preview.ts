import type { Preview } from "./generated/types.ts";
import { isObject } from "./json-schema.ts";

/** Whether a value from a Hubward server has what every preview has. */
export function isPreview(value: unknown): value is Preview {
  if (!isObject(value)) return false;
  const { summary, effect, change, pins } = value;
  return typeof summary === "string" && typeof effect === "string" && isObject(change) && isObject(pins);
}
