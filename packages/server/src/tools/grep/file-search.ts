import type { Bytes } from "../matching/bytes.ts";
import { showLine } from "../matching/excerpt.ts";
import { OVERLAP_BYTES, type Pattern, WHOLE_LINE } from "../matching/pattern.ts";

/** The most that RE2 is given to do at one time. A line that could take more is searched in parts. */
const MAX_STEPS = 5_000_000;

export interface Match {
  line: number;
  text: string;
  before: string[];
  after: string[];
}

export interface Query {
  pattern: Pattern;
  context: number;
  warn: (message: string) => void;
}

export interface Bounds {
  /** The lines above this one are passed over. */
  firstLine: number;
  /** How many matches to show. Without it they are only counted. */
  keep?: number;
  /** The search ends at this many. */
  most: number;
}

/** Searches one file, piece by piece. As in grep, no line is shown twice. */
export class FileSearch {
  readonly matches: Match[] = [];
  count = 0;
  readonly #query: Query;
  readonly #bounds: Bounds;
  /** The number of the next line. */
  #line = 1;
  #before: Bytes[] = [];
  #afterLeft = 0;

  constructor(query: Query, bounds: Bounds) {
    this.#query = query;
    this.#bounds = bounds;
  }

  get isDone(): boolean {
    return this.count >= this.#bounds.most;
  }

  /** Takes whole lines. It yields wherever it may have taken long. */
  *read(text: Bytes, isLast: boolean): Generator<void> {
    const { prefilter } = this.#query.pattern;
    const { firstLine, keep } = this.#bounds;
    const find = prefilter.finderIn(text);
    let passed = 0;
    for (; this.#line < firstLine && passed < text.length; this.#line++) passed = endOfLine(text, passed) + 1;

    for (let from = passed; from < text.length && !this.isDone;) {
      const found = find(from);
      if (found < 0) break;
      const start = found === from ? from : text.lastIndexOf("\n", found) + 1;
      const end = endOfLine(text, found);
      from = end + 1;
      if (!prefilter.isExact && !(yield* this.#matches(text.slice(start, end)))) continue;
      this.count++;
      if (keep === undefined) continue;
      this.#pass(text, passed, start);
      if (this.count <= keep) this.#keep(text.slice(start, end));
      passed = from;
    }
    if (keep !== undefined && !this.isDone && (!isLast || this.#afterLeft > 0)) this.#pass(text, passed, text.length);
  }

  *#matches(line: Bytes): Generator<void, boolean> {
    const { pattern, warn } = this.#query;
    const size = Math.floor(MAX_STEPS / pattern.cost);
    yield;
    if (line.length <= size) return pattern.matches(line, WHOLE_LINE);
    // The character that stands beside a match, on either side, needs room too.
    for (let at = 0; at < line.length; at += size - OVERLAP_BYTES - 8) {
      const [part, end] = [line.slice(at, at + size), at + size >= line.length];
      if (pattern.mayMatch(part) && pattern.matches(part, { start: at === 0, end })) return true;
      if (end) break;
      yield;
    }
    warn(`In lines over ${size} bytes, a match longer than ${OVERLAP_BYTES} bytes can be missed.`);
    return false;
  }

  /** Goes over lines that do not match. */
  #pass(text: Bytes, from: number, to: number): void {
    const { context, warn } = this.#query;
    for (let start = from; start < to; this.#line++) {
      const end = endOfLine(text, start);
      if (this.#afterLeft > 0) {
        this.#afterLeft--;
        this.matches.at(-1)?.after.push(showLine(text.slice(start, end), warn));
      } else if (context > 0 && this.#before.push(text.slice(start, end)) > context) {
        this.#before.shift();
      }
      start = end + 1;
    }
  }

  #keep(line: Bytes): void {
    const { pattern, context, warn } = this.#query;
    const before = this.#before.map((above) => showLine(above, warn));
    this.matches.push({ line: this.#line++, text: showLine(line, warn, pattern), before, after: [] });
    this.#before = [];
    this.#afterLeft = context;
  }
}

function endOfLine(text: Bytes, from: number): number {
  const end = text.indexOf("\n", from);
  return end < 0 ? text.length : end;
}
