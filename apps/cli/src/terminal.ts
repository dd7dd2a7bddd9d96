import { stringifyJson } from "@hubward/core/internal";

/** Controls, line separators and the marks that reorder text; but not tab, newline or the CR before one. */
const HARMFUL = /(?![\t\n]|\r\n)[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** `text` unable to move the cursor or hide its own words. The escapes are JSON's, so JSON keeps its meaning. */
export function harmless(text: string): string {
  return text.replace(HARMFUL, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

/** Writes a line of output: as it is to a program, made harmless to a terminal. */
export function print(text: string): void {
  process.stdout.write(`${process.stdout.isTTY ? harmless(text) : text}${text.endsWith("\n") ? "" : "\n"}`);
}

export function printJson(value: unknown): void {
  print(stringifyJson(value, undefined, process.stdout.isTTY ? 2 : 0));
}

export function warn(message: string): void {
  process.stderr.write(`hubward: ${harmless(message)}\n`);
}
