import { isDeepStrictEqual } from "node:util";
import type { Change } from "@hubward/core";
import { digest, type JsonObject, mapValues } from "@hubward/core/internal";
import { stripInvisible } from "@hubward/core/invisible";
import { textDiff } from "./text-diff.ts";

/** Stands in a pin for a value that is long, or that other people wrote. */
export function fingerprint(value: unknown): string {
  return digest(value).slice(0, 12);
}

/** A text without what GitHub may change as it stores one: the form of line ends, and whitespace around it. */
export function normalizeText(text: string | null | undefined): string {
  return (text ?? "").replaceAll(/\r\n?/g, "\n").trim();
}

export function isSameText(a: string | null | undefined, b: string | null | undefined): boolean {
  return normalizeText(a) === normalizeText(b);
}

export interface Revision {
  change: Change;
  /** What each field that will be overwritten holds now. A plan puts them under their resource's name. */
  pins: Record<string, string>;
  /** Nothing would change. */
  isEmpty: boolean;
  /** Nothing would change but what `normalizeText` ignores. */
  isCosmetic?: boolean;
}

/**
 * What setting the members of `wanted` would do to `current`. An `undefined` member is left alone; `null` clears it.
 * `shownBody` stands for the new body in the diff: see `rewriteBody`.
 */
export function revise(current: JsonObject, wanted: JsonObject, shownBody?: string): Revision {
  const given = Object.entries(wanted).filter(([, value]) => value !== undefined);
  const changed = given.filter(([name, value]) => !isSame(current[name], value));
  const { body, ...after } = Object.fromEntries(changed);
  const prose = (text: unknown): string => (typeof text === "string" && text !== "" ? `${text}\n` : "");
  return {
    change: {
      before: mapValues(after, (_, name) => current[name] ?? null),
      after,
      // The old body is other people's text, so it is shown as a read would show it.
      diff:
        body === undefined
          ? undefined
          : textDiff("body", stripInvisible(prose(current.body)), prose(shownBody ?? body)),
    },
    pins: mapValues(Object.fromEntries(given), (_, name) => pinOf(current[name])),
    isEmpty: changed.length === 0,
    isCosmetic: changed.every(([name, value]) => isSame(normalized(current[name]), normalized(value))),
  };
}

/** The pin that `revise` gives a field with this value. */
export function pinOf(value: unknown): string {
  return fingerprint(comparable(value));
}

function normalized(value: unknown): unknown {
  return typeof value === "string" ? normalizeText(value) : value;
}

export function isSame(a: unknown, b: unknown): boolean {
  return isDeepStrictEqual(comparable(a), comparable(b));
}

/** Lists here are sets of labels or logins, in which GitHub ignores order and case. */
function comparable(value: unknown): unknown {
  return Array.isArray(value)
    ? [...new Set(value.map((name) => String(name).toLowerCase()))].toSorted()
    : (value ?? "");
}

/** GitHub drops some changes without a word, mostly for want of push access. This names them. */
export function warnOfDropped(wanted: JsonObject, applied: JsonObject, warn: (message: string) => void): void {
  for (const [name, value] of Object.entries(wanted)) {
    const fold = (side: unknown): unknown => (typeof side === "string" ? [side] : side);
    if (value === undefined || isSame(fold(value), fold(applied[name]))) continue;
    const [asked, got] = [value, applied[name] ?? null].map((side) => JSON.stringify(side));
    warn(
      `GitHub did not apply \`${name}\` as asked: it is ${got}, not ${asked}. That needs push access and names that exist.`,
    );
  }
}
