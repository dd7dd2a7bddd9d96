import type { Trial } from "@hubward/core/formats";
import { html } from "hono/html";
import { pair, sideOf } from "../score/compare.ts";
import { groupBy } from "../score/statistics.ts";
import { caseName } from "../score/summary.ts";
import { type Markup, table } from "./markup.ts";
import { differenceText } from "./tables.ts";
import { anchorOf, briefOf, type Column, outcomeOf } from "./transcripts.ts";

/** The players side by side, with the cases in which they differ first. */
export function caseByCase(columns: Column[]): Markup {
  const byCase = columns.map(({ trials }) => groupBy(trials, caseName));
  const names = [...new Set(byCase.flatMap((cases) => [...cases.keys()]))];
  const differs = (name: string): boolean => new Set(byCase.map((cases) => shareOf(cases.get(name) ?? []))).size > 1;
  const [different, same] = [names.filter(differs), names.filter((name) => !differs(name))];
  const row = (name: string): Markup =>
    html`<tr>
      <th scope="row">${name}</th>
      ${columns.map((column, index) => cell(column, byCase[index]?.get(name) ?? []))}
    </tr>`;
  const rows = (some: string[]): Markup =>
    table(["Case", ...columns.map(({ label }) => label)], some.map(row), "words");
  const [first, ...others] = columns;
  return html`<h2>Case by case</h2>
    ${first && others.map((other) => score(first, other))}
    ${different.length > 0 ? rows(different) : html`<p>Every case has the same outcome for all.</p>`}
    ${
      same.length > 0
        ? html`<details>
            <summary>Cases with the same outcome: ${same.length}</summary>
            ${rows(same)}
          </details>`
        : ""
    }`;
}

function score(first: Column, other: Column): Markup | undefined {
  const [before, after] = [first, other].map(({ trials }) => trials[0] && sideOf(trials[0], trials));
  const comparison = before && after && pair(before, after);
  if (!comparison?.paired) return undefined;
  const { won, lost, paired, difference } = comparison;
  return html`<p>
    Against ${first.label}, <strong>${other.label}</strong> won ${won.length} and lost ${lost.length} of ${paired}
    cases. ${differenceText(difference, "It")}
  </p>`;
}

/** Of the repeats that were judged, the share that passed. */
function shareOf(repeats: Trial[]): number {
  return repeats.filter(({ verdict }) => verdict?.pass).length / repeats.filter(({ verdict }) => verdict).length;
}

function cell(column: Column, repeats: Trial[]): Markup {
  const shown =
    repeats.find((trial) => outcomeOf(trial) === "failed") ?? repeats.find(({ verdict }) => verdict) ?? repeats[0];
  if (!shown) return html`<td data-label="${column.label}">not played</td>`;
  const outcome = outcomeOf(shown);
  const count =
    repeats.length > 1 ? ` ${repeats.filter((trial) => outcomeOf(trial) === outcome).length} of ${repeats.length}` : "";
  return html`<td data-label="${column.label}">
    <a class="${outcome}" href="#${anchorOf(column, shown)}"><b>${outcome}${count}</b></a>
    <small>${briefOf(shown)}</small>
  </td>`;
}
