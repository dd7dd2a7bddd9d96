import type { LogLine } from "@hubward/core";
import type { Bytes } from "../matching/bytes.ts";
import { showLine } from "../matching/excerpt.ts";
import { BLOCK_BYTES, clean } from "./log.ts";
import { OVERLAP_BYTES, type Pattern, WHOLE_LINE } from "../matching/pattern.ts";

export interface Match extends LogLine {
  before: string[];
  after: string[];
}

export interface Query {
  pattern: Pattern;
  invertMatch?: boolean;
  beforeContext: number;
  afterContext: number;
  /** How many matches to pass over, and how many to keep after those. All are counted. */
  skip: number;
  keep: number;
  /** For a file that is not a job's log, in which a line's timestamp is its own. */
  keepsTimestamps?: boolean;
  warn: (message: string) => void;
}

/** What is remembered of a line that comes in pieces. */
interface LongLine {
  head: Bytes;
  tail: Bytes;
  /** The first piece that matched. */
  hit: Bytes | undefined;
}

/** Searches one log, block by block. As in grep, no line is shown twice. */
export class LogSearch {
  readonly matches: Match[] = [];
  total = 0;
  readonly #query: Query;
  #lineCount = 0;
  readonly #before: Bytes[] = [];
  /** How many more lines belong to the latest match, and that match if it is kept. */
  #afterLeft = 0;
  #latest: Match | undefined;
  #long: LongLine | undefined;

  constructor(query: Query) {
    this.#query = query;
  }

  read(block: Bytes): void {
    const { pattern } = this.#query;
    const lines = block.split("\n");
    const piece = lines.pop();
    const mayMatch = lines.length > 0 && pattern.mayMatch(block);
    for (const line of lines) {
      if (this.#long) this.#readPiece(line, true);
      else this.#readLine(line, mayMatch && pattern.mayMatch(line) && pattern.matches(this.#clean(line), WHOLE_LINE));
    }
    if (piece) this.#readPiece(piece, false);
  }

  #readPiece(piece: Bytes, end: boolean): void {
    const { pattern, warn } = this.#query;
    const earlier = this.#long;
    if (!earlier) warn(`In lines over ${BLOCK_BYTES} bytes, a match longer than ${OVERLAP_BYTES} bytes can be missed.`);
    const text = (earlier?.tail ?? "") + this.#clean(piece, !earlier);
    const head = earlier?.head ?? piece;
    const isFirstHit =
      earlier?.hit === undefined && pattern.mayMatch(text) && pattern.matches(text, { start: !earlier, end });
    const hit = isFirstHit ? (earlier ? text : piece) : earlier?.hit;
    // The character that stands beside a match, on either side, needs room too.
    this.#long = end ? undefined : { head, hit, tail: text.slice(-OVERLAP_BYTES - 8) };
    if (end) this.#readLine(hit ?? head, hit !== undefined);
  }

  #readLine(line: Bytes, isHit: boolean): void {
    const { invertMatch = false, beforeContext, afterContext, skip, keep } = this.#query;
    this.#lineCount++;
    if (isHit !== invertMatch) {
      this.#latest = ++this.total > skip && this.matches.length < keep ? this.#keep(line, isHit) : undefined;
      this.#afterLeft = afterContext;
      this.#before.length = 0;
    } else if (this.#afterLeft > 0) {
      this.#afterLeft--;
      this.#latest?.after.push(this.#show(line));
    } else if (beforeContext > 0 && this.#before.push(line) > beforeContext) {
      this.#before.shift();
    }
  }

  #clean(line: Bytes, startsLine = true): Bytes {
    return clean(line, startsLine && !this.#query.keepsTimestamps);
  }

  #keep(line: Bytes, isHit: boolean): Match {
    const before = this.#before.map((above) => this.#show(above));
    const match = { line: this.#lineCount, text: this.#show(line, isHit), before, after: [] };
    this.matches.push(match);
    return match;
  }

  #show(line: Bytes, isHit = false): string {
    return showLine(this.#clean(line), this.#query.warn, isHit ? this.#query.pattern : undefined);
  }
}
