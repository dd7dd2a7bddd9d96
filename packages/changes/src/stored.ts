import { parseExactJson } from "@hubward/core/internal";

/** Reads back JSON that Hubward wrote. */
export function parseStored<Value>(text: string): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the store's version vouches for the shape
  return parseExactJson(text) as Value;
}
