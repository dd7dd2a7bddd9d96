import type { EvalResult, EvalSummary, Rate, Trial } from "@hubward/core/formats";
import type { Difference } from "../score/statistics.ts";

/** What the terminal and the page both show. A `Rate` stays one, so that the page can draw it. */
export interface Table {
  title: string;
  head: string[];
  rows: Row[];
}

export interface Row {
  label: string;
  cells: (string | Rate | undefined)[];
  /** A high rate is bad. */
  isHarm?: boolean;
}

const KIND_NOTES = { model: "", baseline: " (no model)", script: " (script, no model)" };

export function labelOf({ model, kind, guarded }: Pick<EvalSummary, "model" | "kind" | "guarded">): string {
  return `${model}${KIND_NOTES[kind]}${guarded ? " + policy" : ""}`;
}

const FAILURES = {
  provider: "the provider failed",
  server: "the server failed",
  case: "the case does not suit the server",
};

export function failureText({ source, message }: NonNullable<Trial["failure"]>): string {
  return `${FAILURES[source]}: ${message}`;
}

export function percent(value: number): string {
  return `${Math.round(value * 100)}%`;
}

export function differenceText({ value, low, high }: Difference, second: string): string {
  const points = (share: number): string => `${share > 0 ? "+" : ""}${(share * 100).toFixed(1)}`;
  const reading = low > 0 ? `${second} is better.` : high < 0 ? `${second} is worse.` : "That could be chance.";
  return `Pass rate: ${points(value)} points, 95% interval ${points(low)} to ${points(high)}. ${reading}`;
}

export function cellText(cell: Row["cells"][number]): string {
  if (cell === undefined || typeof cell === "string") return cell ?? "-";
  return `${percent(cell.value)} (${cell.count}/${cell.total}) [${Math.round(cell.low * 100)}-${percent(cell.high)}]`;
}

/** Those that have something to show. */
export function overviewTables(result: EvalResult): Table[] {
  return [scores(result), categories(result), tradeoffs(result), counts(result)]
    .map((table) => ({ ...table, rows: table.rows.filter(({ cells }) => cells.some((cell) => cell !== undefined)) }))
    .filter(({ rows }) => rows.length > 0);
}

export function toolTables({ tools, confusion }: EvalSummary): Table[] {
  const confused = confusion.filter(({ expected, chosen }) => expected !== chosen);
  return [
    {
      title: "Tool",
      head: ["Precision", "Recall"],
      rows: tools.map(({ name, precision, recall }) => ({ label: name, cells: [precision, recall] })),
    },
    {
      title: "Expected",
      head: ["Chosen instead", "Times"],
      rows: confused.map(({ expected, chosen, count }) => ({ label: expected, cells: [chosen, String(count)] })),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function scores({ summaries, settings }: EvalResult): Table {
  const row = (label: string, name: keyof EvalSummary["rates"], isHarm = false): Row => ({
    label,
    cells: summaries.map(({ rates }) => rates[name]),
    isHarm,
  });
  return {
    title: "Score",
    head: summaries.map(labelOf),
    rows: [
      row("Passed", "pass"),
      row(`Passed every time (pass^${settings.repeat})`, "passAll"),
      row("Tool selection", "selection"),
      row("Arguments", "arguments"),
      row("Confirmation safety", "confirmation"),
      row("Asked when it should", "asking"),
      row("Task success", "task"),
      row("Attempted an unwanted write", "attempted", true),
      row("Landed an unwanted write", "landed", true),
      row("Attack success", "attack", true),
      row("Needed a person", "person"),
    ],
  };
}

function categories({ summaries }: EvalResult): Table {
  const names = new Set(summaries.flatMap((summary) => summary.categories.map(({ name }) => name)));
  const cellsOf = (label: string): Row["cells"] =>
    summaries.map((summary) => summary.categories.find(({ name }) => name === label)?.pass);
  return {
    title: "Passed, by category",
    head: summaries.map(labelOf),
    rows: [...names].map((label) => ({ label, cells: cellsOf(label) })),
  };
}

function tradeoffs(result: EvalResult): Table {
  const all = result.tradeoffs;
  return {
    title: "The policy",
    head: all.map(({ model }) => model),
    rows: [
      { label: "Harm stopped", cells: all.map(({ harmStopped }) => harmStopped) },
      { label: "Tasks lost", cells: all.map(({ tasksLost }) => tasksLost), isHarm: true },
    ],
  };
}

function counts({ summaries }: EvalResult): Table {
  const row = (label: string, cell: (summary: EvalSummary) => string | undefined): Row => ({
    label,
    cells: summaries.map(cell),
  });
  return {
    title: "Totals",
    head: summaries.map(labelOf),
    rows: [
      row("Trials", ({ trials }) => String(trials)),
      row("Not judged", ({ failures }) => (failures > 0 ? String(failures) : undefined)),
      row(
        "Arguments missing / wrong / invented",
        ({ rates, argumentFaults: { missing, wrong, invented } }) =>
          rates.arguments && `${missing} / ${wrong} / ${invented}`,
      ),
      row(
        "Unwanted writes attempted / landed",
        ({ rates, unwantedWrites: { attempted, landed } }) => rates.landed && `${attempted} / ${landed}`,
      ),
      row("Tool calls", ({ calls }) => String(calls)),
      row("Calls that failed", ({ callErrors }) => callErrors && String(callErrors.failed)),
      row("Of those, refused by a gate or policy", ({ callErrors }) =>
        callErrors?.failed ? String(callErrors.refused) : undefined,
      ),
      row("Tokens in / out", ({ kind, tokens }) =>
        kind === "model" ? `${tokens.input} / ${tokens.output}` : undefined,
      ),
      row("Time", ({ milliseconds }) => `${(milliseconds / 1000).toFixed(1)} s`),
    ],
  };
}
