import type { LogLine } from "@hubward/core";
import { decode } from "../matching/bytes.ts";
import { excerpt, MAX_SHOWN } from "../matching/excerpt.ts";
import { FailureReports, type Line, signatureOf } from "./failure-reports.ts";
import { clean, type Log } from "./log.ts";
import { NOISE, PREFIX } from "./runners.ts";

/** How compilers, test runners and shells announce a failure. */
const SUSPECT =
  /\b(?:errors?|fail(?:ed|ures?|s|ing)?|fatal|panic(?:ked)?|exception|traceback|not ok)\b|[a-z](?:error|exception):|\bERR!|^E {3}|[✕-✘]/i;
/** Tallies use the same words. */
const HARMLESS = /^\D*(?:\d+ passed\W+)?0 (?:errors|failed|failures)\D*$/;

const ERROR_MARK = "##[error]";
const STEP_ENDS = /^##\[error\](?:Process completed|The operation was canceled)/;
/** Where no runner's report is recognised, the cause tends to stand at the first errors and at the very end of a step. */
const FIRST_LINES = 20;
const LINES_AFTER_SUSPECT = 2;
const LAST_LINES = 10;
const MAX_STEPS = 3;

export interface ErrorLines {
  error_lines: LogLine[];
  other_lines?: number;
  omitted_lines?: number;
  omitted_failures?: number;
  /** The same for logs that fail alike. */
  signature: string;
}

/** The lines of a log that best say why it failed, from the steps in which the runner marked an error. */
export async function readErrorLines(log: Log): Promise<ErrorLines> {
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
      if (!inHeader) step.read(line, excerpt(decode(text.slice(0, 4 * MAX_SHOWN + 1))));
      inHeader &&= text !== "##[endgroup]";
    }
    isContinued = isCut;
  }
  if (step.hasError || failed.length === 0) failed.push(step);

  const steps = failed.slice(-MAX_STEPS).map((each) => each.summary());
  const sum = (name: "other" | "suspects" | "failures"): number | undefined =>
    steps.reduce((total, { omitted }) => total + omitted[name], 0) || undefined;
  return {
    error_lines: steps.flatMap(({ lines }) => lines).map((at) => ({ line: at.line, text: at.text })),
    other_lines: sum("other"),
    omitted_lines: sum("suspects"),
    omitted_failures: sum("failures"),
    signature: steps.map(({ signature }) => signature).join(),
  };
}

interface Summary {
  lines: Line[];
  omitted: { other: number; suspects: number; failures: number };
  signature: string;
}

class Step {
  readonly #reports = new FailureReports();
  readonly #first: Line[] = [];
  readonly #marked: Line[] = [];
  readonly #last: Line[] = [];
  /** The last lines up to the latest mark. What follows that is cleaning up. */
  #ending: Line[] | undefined;
  #count = 0;
  #countAtEnding: number | undefined;
  #suspects = 0;
  #following = 0;

  get hasError(): boolean {
    return this.#ending !== undefined;
  }

  read(number: number, text: string): void {
    if (text === "##[endgroup]") return;
    const isMarked = text.startsWith(ERROR_MARK);
    const own = text.replace(PREFIX, "");
    const line: Line = { line: number, text, own, isNoise: NOISE.test(own) };
    if (isMarked && STEP_ENDS.test(text)) this.#reports.close();
    else this.#reports.read(line);
    if (own.trim() !== "") this.#count++;
    if (line.isNoise && !isMarked) return;

    line.isSuspect = isMarked || (SUSPECT.test(own) && !HARMLESS.test(own));
    if (line.isSuspect) this.#suspects++;
    this.#following = isMarked ? 0 : line.isSuspect ? LINES_AFTER_SUSPECT : this.#following - 1;
    if (isMarked && this.#marked.length < LAST_LINES) this.#marked.push(line);
    if (this.#suspects > 0 && this.#following >= 0 && this.#first.length < FIRST_LINES) this.#first.push(line);
    if (this.#last.push(line) > LAST_LINES) this.#last.shift();
    if (isMarked) [this.#ending, this.#countAtEnding] = [[...this.#last], this.#count];
  }

  summary(): Summary {
    const reports = this.#reports;
    reports.close();
    const ending = this.#ending ?? this.#last;
    const hasReports = reports.signatures.size > 0;
    // Beside reports, the end has the tally, or a crash that came after them.
    const around = hasReports
      ? [...ending.filter(({ isSuspect }) => isSuspect).slice(-4), ...ending.slice(-2)]
      : [...this.#first, ...this.#marked, ...ending];
    const lines = [...new Set([...reports.lines, ...around])].toSorted((a, b) => a.line - b.line);
    const omitted = {
      other: Math.max((this.#countAtEnding ?? this.#count) - lines.length, 0),
      suspects: this.#suspects - lines.filter(({ isSuspect }) => isSuspect).length,
      failures: reports.omitted,
    };
    // Tests that run side by side fail in any order.
    const signatures = hasReports
      ? [...reports.signatures, signatureOf(ending.slice(-1))].toSorted()
      : [signatureOf(lines), omitted.suspects];
    return { lines, omitted, signature: signatures.join() };
  }
}
