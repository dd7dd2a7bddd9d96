import { globToPattern } from "@hubward/core/internal";
import { RE2JS } from "re2js";

export type Matcher = (text: string) => boolean;

/** Most patterns are plain names, which need no automaton. */
const PLAIN = /^[\w-]+$/;

/** Whether one of `patterns` matches a text, in time that is linear in the text whatever they are. */
export function globs(patterns: string | string[], { nocase = false } = {}): Matcher {
  const all = [patterns].flat();
  const fold = (text: string): string => (nocase ? text.toLowerCase() : text);
  const exact = new Set(all.map(fold));
  const sources = all.filter((pattern) => !PLAIN.test(pattern)).map(globToPattern);
  // Compiled one by one, since the cost of one expression grows faster than the number of its choices.
  const compiled = sources.map((source) => RE2JS.compile(source, nocase ? RE2JS.CASE_INSENSITIVE : 0));
  return (text) => text !== "" && (exact.has(fold(text)) || compiled.some((pattern) => pattern.testExact(text)));
}

/** As `globs`, for names: a slash in one is no boundary, so `*` matches `files/delete`. */
export function nameGlobs(...given: Parameters<typeof globs>): Matcher {
  const matches = globs(...given);
  return (name) => matches(name) || (name.includes("/") && matches(name.replaceAll("/", "\0")));
}

/** Whether `text` may climb out of the place it seems to name, however the dots and slashes are spelt. */
export function climbs(text: string): boolean {
  return /(^|[/\\]|%2f|%5c)(\.|%2e){2}($|[/\\?#]|%2f|%5c)/i.test(text);
}
