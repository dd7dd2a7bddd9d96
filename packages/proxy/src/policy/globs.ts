import picomatch from "picomatch";

export type Matcher = (text: string) => boolean;

/** Negation is off, since in a list it would match nearly everything. A policy that tries it does not load. */
export function globs(patterns: string | string[], { nocase = false } = {}): Matcher {
  const matches = picomatch(patterns, { dot: true, nonegate: true, nocase, windows: false });
  return (text) => matches(text);
}

/** Whether `text` may climb out of the place it seems to name, however the dots and slashes are spelt. */
export function climbs(text: string): boolean {
  return /(^|[/\\]|%2f|%5c)(\.|%2e){2}($|[/\\?#]|%2f|%5c)/i.test(text);
}
