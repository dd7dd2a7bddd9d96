import { type Bytes, TERMINAL_CODE } from "./log.ts";

/** A group's opening, a class, a quantifier, an escape or one character. */
const TOKEN =
  /\((?:\?(?:P?<\w+>|[a-zA-Z-]*:))?|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|(?:[*+?]|\{\d+(?:,\d*)?\})\??|\\.|./gs;
/** Escapes that take in the characters after them, and flags anywhere but at the start. */
const UNREAD = /\\[0-9xpPQ]|.\(\?[a-zA-Z-]*\)/s;
/** They can only widen a word to another case, and the test ignores case. */
const LEADING_FLAGS = /^\(\?[a-zA-Z-]*\)/;
const LITERAL = /^(?:[^\\.^$()[|*+?\x7F-\uFFFF]|\\[ -/:-@[-`{-~])$/;
/** The Kelvin sign and the long s, which match `k` and `s` when case is ignored. */
const FOLDED_TO_ASCII = ["\xE2\x84\xAA", "\xC5\xBF"];

/**
 * A quick test that passes all text in which the valid RE2 `pattern` matches, and little else. It looks for words that
 * every match must contain. That is many times faster than the engine, and has no choices to backtrack over.
 */
export function prefilter(pattern: string): (bytes: Bytes) => boolean {
  const words = UNREAD.test(pattern) ? [] : wordsOfGroup(pattern.replace(LEADING_FLAGS, "").match(TOKEN) ?? []);
  if (words.length === 0) return () => true;
  // A word may change colour halfway.
  const spell = (word: string): string =>
    Array.from(word, (letter) => letter.replace(/\W/, String.raw`\$&`)).join(`(?:${TERMINAL_CODE.source})*`);
  const anyWord = new RegExp(words.map(spell).join("|"), "i");
  return (bytes) => anyWord.test(bytes) || FOLDED_TO_ASCII.some((letter) => bytes.includes(letter));
}

/** Takes tokens up to the end of their group. Every match holds one of the words; none means that nothing is known. */
function wordsOfGroup(tokens: string[]): string[] {
  const branches = [wordsOfBranch(tokens)];
  while (tokens.shift() === "|") branches.push(wordsOfBranch(tokens));
  return branches.some((words) => words.length === 0) ? [] : branches.flat();
}

function wordsOfBranch(tokens: string[]): string[] {
  let best: string[] = [];
  let word = "";
  while (tokens[0] !== undefined && tokens[0] !== "|" && tokens[0] !== ")") {
    const token = tokens.shift() ?? "";
    const inner = token.startsWith("(") ? wordsOfGroup(tokens) : [];
    const isRepeated = /^(?:[*+?]|\{\d)/.test(tokens[0] ?? "");
    if (isRepeated) tokens.shift();
    word = LITERAL.test(token) && !isRepeated ? word + token.slice(-1) : "";
    const words = word === "" ? inner : [word];
    if (!isRepeated && shortest(words) > shortest(best)) best = words;
  }
  return best;
}

function shortest(words: string[]): number {
  return words.length === 0 ? 0 : Math.min(...words.map(({ length }) => length));
}
