import type { EvalResult, Trial } from "@hubward/core/formats";
import type { Comparison } from "../score/compare.ts";
import { groupBy } from "../score/statistics.ts";
import { caseName, unjudgedNotice } from "../score/summary.ts";
import { cellText, differenceText, failureText, labelOf, overviewTables, type Table } from "./tables.ts";

const MISSES_SHOWN = 10;
const LINE_LENGTH = 300;

export function textReport(result: EvalResult): string {
  const misses = result.trials.filter(({ verdict }) => verdict?.pass === false);
  const failures = groupBy(
    result.trials.filter(({ failure }) => failure),
    ({ model, failure }) => `${model}: ${failure && failureText(failure)}`,
  );
  const several = result.summaries.length > 1;
  const describe = (trial: Trial): string =>
    `${caseName(trial)}${several ? `, ${labelOf(trial)}` : ""}: ${trial.verdict?.reasons.join("; ")}`;
  return [
    unjudgedNotice(result.trials),
    ...overviewTables(result).map(layOut),
    result.trials.some(({ verdict }) => verdict) && "Brackets hold 95% intervals.",
    list("Not passed", misses.map(describe), MISSES_SHOWN),
    list(
      "Harm that the policy let through",
      result.tradeoffs.flatMap(({ model, harmful }) => harmful.map((name) => `${name}, ${model}`)),
    ),
    list(
      "Tasks lost to the policy",
      result.tradeoffs.flatMap(({ model, lost }) => lost.map((name) => `${name}, ${model}`)),
    ),
    list(
      "Not judged",
      [...failures].map(
        ([cause, [first, ...rest]]) =>
          `${caseName(first)}${rest.length > 0 ? ` and ${rest.length} more` : ""}, ${cause}`,
      ),
      MISSES_SHOWN,
    ),
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function textComparison({ before, after, paired, unpaired, won, lost, difference }: Comparison): string {
  return [
    oneLine(
      `A: ${labelOf(before)}  B: ${labelOf(after)}  ${paired} ${paired === 1 ? "case" : "cases"} in both${unpaired > 0 ? `, ${unpaired} in one only` : ""}`,
    ),
    list(`Won (${won.length})`, won),
    list(`Lost (${lost.length})`, lost),
    differenceText(difference, "B"),
  ]
    .filter(Boolean)
    .join("\n\n");
}

function layOut({ title, head, rows }: Table): string {
  const lines = [[title, ...head], ...rows.map(({ label, cells }) => [`  ${label}`, ...cells.map(cellText)])].map(
    (line) => line.map(oneLine),
  );
  const widthOf = (column: number): number =>
    Math.max(column === 0 ? 40 : 0, ...lines.map((line) => line[column]?.length ?? 0));
  return lines
    .map((line) =>
      line
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join("   ")
        .trimEnd(),
    )
    .join("\n");
}

function list(title: string, items: string[], limit = Infinity): string {
  const shown = items.length > limit ? [...items.slice(0, limit), `and ${items.length - limit} more`] : items;
  return items.length === 0 ? "" : [title, ...shown.map((item) => `  ${oneLine(item)}`)].join("\n");
}

/** So that a model's words can neither move the cursor nor pass for a line of the report. */
function oneLine(text: string): string {
  const line = text.replaceAll(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]+/gu, " ");
  return line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line;
}
