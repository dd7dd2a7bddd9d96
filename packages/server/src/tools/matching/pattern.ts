import { invalidArguments } from "@hubward/core/internal";
import { RE2JS, RE2JSException } from "re2js";
import { type Bytes, decode } from "./bytes.ts";
import { type Prefilter, prefilterOf } from "./prefilter.ts";

/** Matching takes at worst this many steps for each byte, which bounds how long one block keeps other calls waiting. */
const MAX_PROGRAM_SIZE = 600;

export interface PatternOptions {
  pattern: string;
  caseInsensitive?: boolean;
  fixedString?: boolean;
}

/** Which ends of its line a text reaches. Only a piece of a long line lacks one. */
export interface Edges {
  start: boolean;
  end: boolean;
}

export const WHOLE_LINE: Edges = { start: true, end: true };

/** Each piece of a long line is searched with this much of the one before. */
export const OVERLAP_BYTES = 1024;

/** A caller's pattern, run in time linear in the text. */
export class Pattern {
  readonly prefilter: Prefilter;
  /** The most steps that matching takes for each byte. */
  readonly cost: number;
  readonly #source: string;
  readonly #flags: number;
  readonly #whole: RE2JS;
  readonly #inPieces = new Map<string, RE2JS>();

  constructor({ pattern, caseInsensitive, fixedString }: PatternOptions) {
    // As in grep, each line is a pattern of its own. An empty one would match everything, which nobody means.
    const lines = pattern.split(/\r?\n/).filter(Boolean);
    this.#source = lines.map((line) => (fixedString ? RE2JS.quote(line) : fromGrep(line))).join("|");
    this.#flags = caseInsensitive ? RE2JS.CASE_INSENSITIVE : 0;
    this.#whole = compile(this.#source, this.#flags);
    this.cost = this.#whole.programSize();
    if (this.cost > MAX_PROGRAM_SIZE)
      throw invalidArguments("`pattern` is too complex", "Use smaller counts in `{…}`, or `*` in their place.");
    this.prefilter = prefilterOf(this.#source, caseInsensitive);
  }

  /** False only where `matches` would be. It takes text that has not been cleaned, too. */
  mayMatch(bytes: Bytes): boolean {
    return this.prefilter.finderIn(bytes)(0) >= 0;
  }

  matches(bytes: Bytes, edges: Edges): boolean {
    return this.#engineFor(edges).test(decode(bytes));
  }

  /** Where the first match starts, or 0. */
  indexIn(text: string): number {
    const matcher = this.#whole.matcher(text);
    return matcher.find() ? matcher.start() : 0;
  }

  /** At a cut, one more character must stand beside the match, so that `^`, `$` and `\b` do not take it for an end. */
  #engineFor({ start, end }: Edges): RE2JS {
    if (start && end) return this.#whole;
    const source = `${start ? "" : "."}(?:${this.#source})${end ? "" : "."}`;
    const engine = this.#inPieces.get(source) ?? compile(source, this.#flags);
    this.#inPieces.set(source, engine);
    return engine;
  }
}

/** Quoted text, a class or an escape, each taken whole, or a count with no lower bound. */
const PART = /\\Q.*?(?:\\E|$)|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*\]|\\.|\{,\d+\}/gs;

/** RE2 would take grep's `\<`, `\>` and `{,n}` for plain text, and silently find nothing. */
function fromGrep(pattern: string): string {
  return pattern.replaceAll(PART, (part) => (/^\\[<>]$/.test(part) ? String.raw`\b` : part.replace(/^\{,/, "{0,")));
}

function compile(source: string, flags: number): RE2JS {
  try {
    return RE2JS.compile(source, flags);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw invalidArguments(
      `\`pattern\` is not valid: ${error.message}`,
      "Write it in RE2 syntax, which has no lookaround or backreferences, or set `fixedString` to search for it as it is.",
    );
  }
}
