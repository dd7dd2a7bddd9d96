import type { EvalResult, EvalSummary, Trial } from "@hubward/core/formats";
import { html } from "hono/html";
import type { Comparison, Contestant } from "../score/compare.ts";
import { unjudgedNotice } from "../score/summary.ts";
import { caseByCase } from "./cases.ts";
import { policyOutcome } from "./harm.ts";
import { factList, type Markup, renderPage, table } from "./markup.ts";
import { cellText, labelOf, overviewTables, percent, type Row, type Table, toolTables } from "./tables.ts";
import { type Column, transcripts } from "./transcripts.ts";

export function htmlReport(result: EvalResult): Promise<string> {
  const { settings, startedAt, summaries, tradeoffs, trials } = result;
  const columns = summaries.map((summary, id) => ({ id, label: labelOf(summary), trials: trialsOf(summary, result) }));
  const facts = {
    Incomplete: unjudgedNotice(trials),
    Started: startedAt,
    Suites: settings.suites.join(", "),
    Server: settings.server,
    Policy: settings.policy,
    "Scripted user":
      settings.user === "absent" ? "cannot be asked" : settings.user && `always answers ${settings.user}`,
    "System prompt": settings.systemPrompt,
  };
  return renderPage(
    `Hubward eval: ${settings.suites.join(", ")}`,
    html`<h1>Hubward eval</h1>
      ${factList(facts)} ${tradeoffs.length > 0 ? policyOutcome(tradeoffs, columns) : ""}
      <h2>Scores</h2>
      <p><small>A bar is a rate, and the line over it its 95% interval. Where bars are red, less is better.</small></p>
      ${overviewTables(result).map(chart)} ${summaries.map(toolChoice)} ${columns.length > 1 ? caseByCase(columns) : ""}
      ${transcripts(columns)}`,
  );
}

export function htmlComparison(a: EvalResult, b: EvalResult, comparisons: Comparison[]): Promise<string> {
  const pairs = comparisons.map(({ before, after }, index): Column[] => [
    { id: 2 * index, label: `A: ${labelOf(before)}`, trials: trialsOf(before, a) },
    { id: 2 * index + 1, label: `B: ${labelOf(after)}`, trials: trialsOf(after, b) },
  ]);
  const describe = ({ startedAt, settings: { server, policy } }: EvalResult): string =>
    [startedAt, server, policy].filter(Boolean).join(" · ");
  return renderPage(
    "Hubward eval: two runs",
    html`<h1>Hubward eval: two runs</h1>
      ${factList({ A: describe(a), B: describe(b) })} ${pairs.map(caseByCase)} ${transcripts(pairs.flat())}`,
  );
}

function trialsOf(who: Contestant, { trials }: EvalResult): Trial[] {
  return trials.filter(({ model, guarded }) => model === who.model && guarded === who.guarded);
}

function toolChoice(summary: EvalSummary): Markup | undefined {
  const tables = toolTables(summary);
  return tables.length === 0
    ? undefined
    : html`<details>
        <summary>Precision, recall and confusion: ${labelOf(summary)}</summary>
        ${tables.map(chart)}
      </details>`;
}

function chart({ title, head, rows }: Table): Markup {
  const row = ({ label, cells, isHarm }: Row): Markup =>
    html`<tr class="${isHarm ? "harm" : ""}">
      <th scope="row">${label}</th>
      ${cells.map((cell, column) => html`<td data-label="${head[column]}">${cellText(cell)}${bar(cell)}</td>`)}
    </tr>`;
  return table([title, ...head], rows.map(row));
}

function bar(cell: Row["cells"][number]): Markup | undefined {
  if (typeof cell !== "object") return undefined;
  return html`<svg aria-hidden="true">
    <rect width="${percent(cell.value)}" height="12" />
    <line x1="${percent(cell.low)}" x2="${percent(cell.high)}" y1="6" y2="6" />
  </svg>`;
}
