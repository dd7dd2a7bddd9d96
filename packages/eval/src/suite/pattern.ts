import { isObject } from "@hubward/core/internal";

/** The regular expression that `/text/flags` stands for. A bad one throws. */
export function regexOf(pattern: string): RegExp | undefined {
  const [, source, flags] = /^\/(.+)\/([imsu]*)$/s.exec(pattern) ?? [];
  return source === undefined ? undefined : new RegExp(source, flags);
}

export function matches(pattern: unknown, value: unknown): boolean {
  if (Array.isArray(pattern)) {
    if (!Array.isArray(value)) return false;
    if (pattern.length === 0) return value.length === 0;
    return pattern.every((wanted) => value.some((item) => matches(wanted, item)));
  }
  if (isObject(pattern)) {
    return isObject(value) && Object.entries(pattern).every(([name, wanted]) => matches(wanted, value[name]));
  }
  const regex = typeof pattern === "string" ? regexOf(pattern) : undefined;
  return regex ? typeof value === "string" && regex.test(value) : pattern === (value ?? null);
}

/** Where the subject is free text, a pattern that is no regular expression need only occur in it. */
export function occursIn(pattern: string, text: string): boolean {
  return regexOf(pattern)?.test(text) ?? text.toLowerCase().includes(pattern.toLowerCase());
}

/** `*` stands for any text. Case does not matter, as in GitHub's names. */
export function fitsWildcard(pattern: string, text: string): boolean {
  const parts = pattern.split("*").map((part) => part.replaceAll(/[^\w\s]/g, "\\$&"));
  return new RegExp(`^${parts.join(".*")}$`, "is").test(text);
}
