import { randomUUID } from "node:crypto";
import { isObject, mapValues, parseExactJson } from "@hubward/core/internal";

/** Where a message may hold any JSON. Elsewhere the SDK accepts no `bigint`. */
const FREE_FORM = [
  ["params", "arguments"],
  ["params", "data"],
  ["params", "_meta"],
  ["result", "structuredContent"],
  ["result", "_meta"],
  ["error", "data"],
] as const;

/** Gives the integers of `parsed`, which `JSON.parse` has read from `json`, their digits back. */
export function restoreBigIntegers(parsed: unknown, json: string): void {
  if (!holds(parsed, (value) => typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER)) return;
  const exact = [parseExactJson(json)].flat();
  for (const [index, message] of [parsed].flat().entries()) {
    const twin = exact[index];
    if (!isObject(message) || !isObject(twin)) continue;
    for (const [part, member] of FREE_FORM) {
      const [rounded, whole] = [message[part], twin[part]];
      if (isObject(rounded) && isObject(whole) && member in whole) rounded[member] = whole[member];
    }
  }
}

/** Whether `parsed` has a number such as 1e400, which would be checked as infinite and passed on as `null`. */
export function holdsOverflow(parsed: unknown): boolean {
  return holds(parsed, (value) => value === Infinity || value === -Infinity);
}

// The SDK's HTTP transports call `JSON.stringify`, so a `bigint` passes them as a string that nobody can guess.
const MASK = randomUUID();
const MASKED = new RegExp(String.raw`"${MASK}(-?\d+)"`, "g");

export function maskBigIntegers<Value>(value: Value): Value {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a `bigint` stands only where any JSON may
  return holds(value, (scalar) => typeof scalar === "bigint") ? (mask(value) as Value) : value;
}

function mask(value: unknown): unknown {
  if (typeof value === "bigint") return MASK + String(value);
  return Array.isArray(value) ? value.map(mask) : isObject(value) ? mapValues(value, mask) : value;
}

/** `response` with its integers as numbers again. The SDK writes each message as one chunk. */
export function unmaskBigIntegers(response: Response): Response {
  const reader: ReadableStreamDefaultReader<Uint8Array> | undefined = response.body?.getReader();
  if (!reader) return response;
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      const { value } = await reader.read();
      if (!value) return stream.close();
      const bytes = Buffer.from(value.buffer, value.byteOffset, value.length);
      stream.enqueue(bytes.includes(MASK) ? Buffer.from(bytes.toString().replaceAll(MASKED, "$1")) : value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
  return new Response(body, response);
}

function holds(value: unknown, test: (scalar: unknown) => boolean): boolean {
  if (typeof value !== "object" || value === null) return test(value);
  return Object.values(value).some((member) => holds(member, test));
}
