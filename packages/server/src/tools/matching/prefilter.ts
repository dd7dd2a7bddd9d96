import type { Bytes } from "./bytes.ts";

/**
 * A test that every match of a pattern passes, for the native engine, which is many times faster than RE2. It is a choice
 * of fixed sequences of bytes, so there is nothing to backtrack over.
 */
export interface Prefilter {
  /** Gives the first place in `text`, from a given one on, whose line may match, or -1. */
  finderIn: (text: Bytes) => (from: number) => number;
  /** Every line that passes is a match. */
  isExact: boolean;
  /** What every match holds, if that is one plain text. */
  literal?: Buffer;
}

/** One character of a pattern, as the native engine spells its bytes. */
interface Atom {
  source: string;
  /** The character, unless it is a class. */
  text?: string;
}

/** Every match holds one of these sequences. */
type Choice = Atom[][];

/** Flags or the start of a group, a class, an escape, a count, or any one character. */
const TOKEN =
  /\(\?(?:P?<\w+>|[a-zA-Z-]*[:)])|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\\(?:[pPx]\{[^}]*\}|[pP].|x..|\d{1,3}|.)|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu;
const COUNT = /^(?:[*+?]|\{(\d+)(,\d*)?\})/;
/** Quoted text, a count with a leading zero, which is text, and a count after flags, which repeats what is before them. */
const TOO_SUBTLE = /\\Q|[{,]0\d|\(\?[a-zA-Z-]*\)[*+?{]/;
const SET_FLAGS = /^\(\?[a-zA-Z-]*\)$/;
/** A class of ASCII that both engines read alike. */
const PLAIN_CLASS = /^\\[dw]$|^\[(?!\^)(?:\w-\w|\\[dw](?!-)|(?:[ -,./-Z^-~]|\\[ -/:-@[-`{-~])(?!-[^\]]))+-?\]$/;
/** The Kelvin sign and the long s, which match `k` and `s` when case is ignored. */
const FOLDED_TO_ASCII = ["\xE2\x84\xAA", "\xC5\xBF"];
/** A longer sequence would hardly pass fewer lines, and bounds the steps for each byte less. */
const MAX_ATOMS = 32;

/** `source` is valid RE2. */
export function prefilterOf(source: string, caseInsensitive = false): Prefilter {
  const tokens = TOO_SUBTLE.test(source) ? [] : (source.match(TOKEN) ?? []);
  const ignoresCase = caseInsensitive || tokens.some((token) => /^\(\?[a-zA-Z]*i/.test(token));
  const whole = choiceIn(tokens.filter((token) => !SET_FLAGS.test(token)).values(), ignoresCase);
  if (worthOf(whole) === 0) return { finderIn: () => (from) => from, isExact: false };

  const choice = whole.map((atoms) => atoms.slice(0, MAX_ATOMS));
  const sources = choice.map((atoms) => atoms.map((atom) => atom.source).join(""));
  const usual = new RegExp(sources.join("|"), ignoresCase ? "gi" : "g");
  const folding = new RegExp([...sources, ...FOLDED_TO_ASCII].join("|"), "gi");
  const [only = [], other] = choice;
  return {
    finderIn(text) {
      const engine = ignoresCase && FOLDED_TO_ASCII.some((folded) => text.includes(folded)) ? folding : usual;
      return (from) => {
        engine.lastIndex = from;
        return engine.test(text) ? engine.lastIndex - 1 : -1;
      };
    },
    isExact: !ignoresCase && choice.flat().length === tokens.length - (choice.length - 1) && !tokens.some(isCount),
    literal:
      ignoresCase || other || !only.every(({ text }) => text)
        ? undefined
        : Buffer.from(only.map(({ text }) => text).join("")),
  };
}

/** Reads to the end of a group, and takes from each of its alternatives what passes the fewest lines. */
function choiceIn(tokens: Iterator<string> & Iterable<string>, ignoresCase: boolean): Choice {
  const choice: Choice = [];
  let run: Atom[] = [];
  let required: Choice[] = [];
  let previous: "atom" | "group" | undefined;

  function endRun(): void {
    required.push([run]);
    run = [];
  }

  function endAlternative(): void {
    endRun();
    choice.push(...required.reduce((best, next) => (worthOf(next) > worthOf(best) ? next : best)));
    required = [];
  }

  function repeat(token: string): void {
    const [, least = token.startsWith("+") ? "1" : "0"] = COUNT.exec(token) ?? [];
    const times = Math.min(Number(least), MAX_ATOMS);
    if (previous === "group" && times === 0) required.pop();
    const atom = previous === "atom" ? run.pop() : undefined;
    const copies = atom ? Array.from({ length: times }, () => atom) : [];
    run.push(...copies);
    if (/^\{[1-9]\d?\}/.test(token) && times < MAX_ATOMS) return;
    endRun();
    run = copies;
  }

  for (const token of tokens) {
    if (token === ")") break;
    const atom = atomOf(token, ignoresCase);
    if (atom) run.push(atom);
    else if (isCount(token)) repeat(token);
    else if (token === "|") endAlternative();
    else endRun();
    if (token.startsWith("(")) required.push(choiceIn(tokens, ignoresCase));
    previous = atom ? "atom" : token.startsWith("(") ? "group" : undefined;
  }
  endAlternative();
  return choice;
}

function isCount(token: string): boolean {
  return COUNT.test(token);
}

function atomOf(token: string, ignoresCase: boolean): Atom | undefined {
  if (PLAIN_CLASS.test(token)) return { source: token };
  if (token === String.raw`\s`) return { source: String.raw`[\t\f\r ]` };
  // Bytes that are not UTF-8 are matched as U+FFFD.
  const [, text] = /^\\([ -/:-@[-`{-~])$/.exec(token) ?? /^([^.^$|()*+?\uFFFD\p{Surrogate}])$/u.exec(token) ?? [];
  if (text === undefined || (ignoresCase && text > "\x7F")) return undefined;
  return {
    source: Buffer.from(text)
      .toString("hex")
      .replaceAll(/../g, String.raw`\x$&`),
    text,
  };
}

/** Roughly how few lines pass. A class says less than a character, and a choice only as much as its weakest sequence. */
function worthOf(choice: Choice): number {
  return Math.min(...choice.map((atoms) => atoms.reduce((sum, { text }) => sum + (text ? 3 : 1), 0)));
}
