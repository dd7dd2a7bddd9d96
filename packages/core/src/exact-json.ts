import { parse, stringify } from "lossless-json";

// An integer that a `number` would write back with other digits, such as a 64-bit id, is a `bigint`.

const LONG_INTEGER = /(?:^|[:,[])\s*-?\d{16}/;

type Replacer = (key: string, value: unknown) => unknown;

/** The number that `literal` spells, as a `bigint` if it is an integer that would lose digits. */
export function toExactNumber(literal: string): number | bigint {
  const number = Number(literal);
  return /^-?\d{16,}$/.test(literal) && String(number) !== literal ? BigInt(literal) : number;
}

/** As `JSON.parse`, but every integer keeps its digits. */
export function parseExactJson(json: string): unknown {
  // The engine's own parser is many times faster, and right for nearly every text.
  if (!LONG_INTEGER.test(json)) return JSON.parse(json);
  return parse(json, null, { parseNumber: toExactNumber, onDuplicateKey: ({ newValue }) => newValue });
}

/** As `JSON.stringify`, but a `bigint` is written as a number. */
export function stringifyJson(value: unknown, replacer?: Replacer, space?: number): string {
  try {
    return JSON.stringify(value, replacer, space);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    return stringify(value, replacer, space) ?? "";
  }
}
