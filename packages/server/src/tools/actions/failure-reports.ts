import { createHash } from "node:crypto";
import type { LogLine } from "@hubward/core";
import { DETAIL, type Format, FORMATS, PLACE } from "./runners.ts";

export interface Line extends LogLine {
  /** As the tool printed it, without any prefix. */
  own: string;
  isNoise: boolean;
  isSuspect?: boolean;
}

/** Of one report: its first lines, and wherever they stand, its first details and places. */
const MOST = { first: 6, details: 8, places: 3, last: 4 };
/** Reports are shown whole and in order, until they have this many lines. */
const MAX_LINES = 60;
const MAX_DOUBTFUL = 2;
/** Bounds what is remembered of a log that has no end of them. */
const MAX_REMEMBERED = 10_000;
const GO_LINES = 12;

const FORMAT_LIST = Object.values(FORMATS);

/** What differs between two runs of the same failure: the checkout's place, durations, times, addresses and versions. */
const INCIDENTAL =
  /(?:\/(?:home|Users)\/runner\/work|\/__w|[A-Z]:\/a)\/[^/]+\/[^/]+|\b\d+(?:\.\d+)? ?m?s\b|\d\d:\d\d:\d\d\S*|\b0x[\da-f]+|\(\d+\)(?= panicked)|^Node\.js v\S+|^test at .*/g;

/** The same for lines that say the same, on any runner. */
export function signatureOf(lines: Line[]): string {
  const texts = lines.map(({ own }) => own.replaceAll(/\\+/g, "/").replace(INCIDENTAL, "").trim());
  return createHash("sha1").update(texts.filter(Boolean).join("\n")).digest("base64");
}

/** Picks out of a step's output the failures that its tools report, each cut down to its message and its place. */
export class FailureReports {
  /** Of all that were found. Runners repeat their reports in a summary. */
  readonly signatures: Set<string> = new Set();
  readonly #shown = new Map<string, Line[]>();
  readonly #doubtful: Line[][] = [];
  readonly #headings = new Map<Format, Line>();
  readonly #go = new GoOutput();
  #shownLines = 0;
  #open: Report | undefined;

  read(line: Line): void {
    if (this.#open?.endsAt(line)) this.close();
    const earlier = this.#go.read(line);
    const format = FORMAT_LIST.find(({ begins }) => begins.test(line.own));
    if (format && (this.#open?.givesWayTo(format) ?? true)) {
      this.close();
      const heading = this.#headings.get(format);
      this.#open = new Report(format, line, heading);
      for (const each of earlier) this.#open.add(each);
      return;
    }
    this.#open?.add(line);
    for (const each of FORMAT_LIST) if (each.heading?.test(line.own)) this.#headings.set(each, line);
  }

  close(): void {
    const report = this.#open;
    this.#open = undefined;
    const lines = report?.lines();
    if (!report || !lines) return;
    if (report.format.isDoubtful) {
      if (this.#doubtful.push(lines) > MAX_DOUBTFUL) this.#doubtful.shift();
      return;
    }
    const signature = signatureOf(lines);
    if (this.signatures.size < MAX_REMEMBERED) this.signatures.add(signature);
    if (!this.#shown.has(signature) && this.#shownLines >= MAX_LINES) return;
    this.#shownLines += lines.length - (this.#shown.get(signature)?.length ?? 0);
    this.#shown.set(signature, lines);
  }

  get lines(): Line[] {
    return [...this.#shown.values(), ...this.#doubtful].flat();
  }

  get omitted(): number {
    return this.signatures.size - this.#shown.size;
  }
}

class Report {
  readonly format: Format;
  readonly #title: Line;
  readonly #heading: Line | undefined;
  readonly #kept: Record<keyof typeof MOST, Line[]> = { first: [], details: [], places: [], last: [] };

  constructor(format: Format, title: Line, heading: Line | undefined) {
    this.format = format;
    this.#title = title;
    this.#heading = heading;
  }

  endsAt({ own }: Line): boolean {
    const depth = own.search(/\S/);
    return this.format.ends?.test(own) ?? (depth >= 0 && depth <= this.#title.own.search(/\S/));
  }

  /** An error's message belongs to the report that quotes it. */
  givesWayTo({ needs }: Format): boolean {
    return !this.format.isOutput && (needs !== "place" || this.format.needs === "place");
  }

  add(line: Line): void {
    const { only, endsInCause } = this.format;
    if (line.isNoise || only?.test(line.own) === false) return;
    const { first, details, places, last } = this.#kept;
    if (PLACE.test(line.own) && places.length < MOST.places) places.push(line);
    else if (DETAIL.test(line.own) && details.length < MOST.details) details.push(line);
    else if (first.length < MOST.first) first.push(line);
    if (endsInCause && last.push(line) > MOST.last) last.shift();
  }

  /** Nothing if it has turned out to be no report of a failure. */
  lines(): Line[] | undefined {
    const { needs, isOutput } = this.format;
    const body = Object.values(this.#kept).flat();
    const heading = this.#heading ? [this.#heading] : [];
    if (isOutput || (needs && { heading, body, place: this.#kept.places }[needs].length === 0)) return undefined;
    return [...new Set([...heading, this.#title, ...body])];
  }
}

/** `go test -v` prints a test's messages as they come, and only later says whether it has failed. */
class GoOutput {
  readonly #byTest = new Map<string, Line[]>();
  #current: Line[] | undefined;

  /** For a line that says that a test has failed, gives that test's last messages. */
  read(line: Line): Line[] {
    const [, event, name = ""] = /^\s*(?:===|---) (RUN|CONT|NAME|PASS|SKIP|FAIL):? +(\S+)/.exec(line.own) ?? [];
    if (event === undefined) {
      if (line.own.startsWith("    ") && (this.#current?.push(line) ?? 0) > GO_LINES) this.#current?.shift();
      return [];
    }
    const lines = this.#byTest.get(name) ?? [];
    const hasEnded = ["PASS", "SKIP", "FAIL"].includes(event);
    this.#current = hasEnded ? undefined : lines;
    if (hasEnded) this.#byTest.delete(name);
    else if (this.#byTest.size < MAX_REMEMBERED) this.#byTest.set(name, lines);
    return event === "FAIL" ? lines : [];
  }
}
