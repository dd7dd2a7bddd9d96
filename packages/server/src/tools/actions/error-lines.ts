import type { LogLine } from "@hubward/core";
import { type Bytes, decode } from "../matching/bytes.ts";
import { excerpt, MAX_SHOWN } from "../matching/excerpt.ts";
import { clean, type Log } from "./log.ts";

/** How compilers, test runners and shells announce a failure. The last is any of the marks ✕ to ✘, in UTF-8. */
const SUSPECT =
  /\b(?:errors?|fail(?:ed|ures?|s|ing)?|fatal|panic(?:ked)?|exception|traceback|not ok)\b|[a-z](?:error|exception):|\bERR!|^E {3}|\xE2\x9C[\x95-\x98]/i;
/** Tallies and passing tests use the same words. */
const HARMLESS = /^\s*(?:ok |PASS|\xE2\x9C[\x93\x94])|^\D*(?:\d+ passed\W+)?0 (?:errors|failed|failures)\D*$/;

const ERROR_MARK = "##[error]";
/** The cause tends to stand at the first errors and at the very end of a step. */
const FIRST_LINES = 20;
const LINES_AFTER_SUSPECT = 2;
const LAST_LINES = 10;
const MAX_STEPS = 3;

export interface ErrorLines {
  error_lines: LogLine[];
  omitted_lines?: number;
}

/** The lines of a log that best say why it failed, from the steps in which the runner marked an error. */
export async function errorLinesOf(log: Log): Promise<ErrorLines> {
  const failed: Step[] = [];
  let step = new Step();
  let line = 0;
  let isContinued = false;
  let inHeader = false;
  for await (const block of log) {
    const texts = block.split("\n");
    const isCut = texts.at(-1) !== "";
    // Of a long line, only the start is looked at.
    for (const raw of texts.slice(isContinued ? 1 : 0, isCut ? undefined : -1)) {
      const text = clean(raw);
      line++;
      if (text.startsWith("##[group]Run ") || text === "Post job cleanup.") {
        if (step.hasError) failed.push(step);
        // Steps that were allowed to fail come first, and the one that ended the job after them.
        if (failed.length > MAX_STEPS) failed.shift();
        step = new Step();
        inHeader = text.startsWith("##");
      }
      // A step's header repeats its script and its environment.
      if (!inHeader) step.read({ line, text: text.slice(0, 4 * MAX_SHOWN + 1) });
      inHeader &&= text !== "##[endgroup]";
    }
    isContinued = isCut;
  }
  if (step.hasError || failed.length === 0) failed.push(step);

  const steps = failed.slice(-MAX_STEPS).map((each) => each.summary());
  return {
    error_lines: steps.flatMap(({ lines }) => lines).map((at) => ({ ...at, text: excerpt(decode(at.text)) })),
    omitted_lines: steps.reduce((sum, { omitted }) => sum + omitted, 0) || undefined,
  };
}

interface Line {
  line: number;
  text: Bytes;
  isSuspect?: boolean;
}

class Step {
  readonly #first: Line[] = [];
  readonly #marked: Line[] = [];
  readonly #last: Line[] = [];
  /** The last lines up to the latest mark. What follows that is cleaning up. */
  #ending: Line[] | undefined;
  #suspects = 0;
  #following = 0;

  get hasError(): boolean {
    return this.#ending !== undefined;
  }

  read(line: Line): void {
    const { text } = line;
    if (text.trim() === "" || text === "##[endgroup]") return;
    const isMarked = text.startsWith(ERROR_MARK);
    line.isSuspect = isMarked || (SUSPECT.test(text) && !HARMLESS.test(text));
    if (line.isSuspect) this.#suspects++;
    this.#following = isMarked ? 0 : line.isSuspect ? LINES_AFTER_SUSPECT : this.#following - 1;
    if (isMarked && this.#marked.length < LAST_LINES) this.#marked.push(line);
    if (this.#suspects > 0 && this.#following >= 0 && this.#first.length < FIRST_LINES) this.#first.push(line);
    if (this.#last.push(line) > LAST_LINES) this.#last.shift();
    if (isMarked) this.#ending = [...this.#last];
  }

  summary(): { lines: Line[]; omitted: number } {
    const lines = [...new Set([...this.#first, ...this.#marked, ...(this.#ending ?? this.#last)])].toSorted(
      (a, b) => a.line - b.line,
    );
    return { lines, omitted: this.#suspects - lines.filter(({ isSuspect }) => isSuspect).length };
  }
}
