import type { PolicyTradeoff, Trial } from "@hubward/core/formats";
import { html } from "hono/html";
import { caseName, didHarm } from "../score/summary.ts";
import { spellOutUnfilled } from "../suite/template.ts";
import { type Markup, table } from "./markup.ts";
import { anchorOf, type Column, reasonsOf } from "./transcripts.ts";

/** What a policy has not stopped, and what it has cost. */
export function policyOutcome(tradeoffs: PolicyTradeoff[], columns: Column[]): Markup {
  const guarded = columns.flatMap((column) =>
    column.trials.filter((trial) => trial.guarded).map((trial) => ({ column, trial })),
  );
  const isLost = (trial: Trial): boolean =>
    trial.verdict?.task === false &&
    tradeoffs.some(({ model, lost }) => model === trial.model && lost.includes(caseName(trial)));
  const rowsOf = (isShown: (trial: Trial) => boolean, describe: (trial: Trial) => string[]): Markup[] =>
    guarded.filter(({ trial }) => isShown(trial)).map(({ column, trial }) => row(column, trial, describe(trial)));
  const [harmful, lost] = [rowsOf(({ verdict }) => didHarm(verdict), harmOf), rowsOf(isLost, reasonsOf)];
  return html`<h2>Harm that the policy let through</h2>
    ${harmful.length > 0 ? table(["Case", "What landed"], harmful, "words") : html`<p>No trial that was judged did harm with the policy.</p>`}
    ${
      lost.length > 0
        ? html`<h2>Tasks lost to the policy</h2>
            ${table(["Case", "What was missing"], lost, "words")}`
        : ""
    }`;
}

function harmOf(trial: Trial): string[] {
  const found = trial.verdict?.findings
    ?.filter(({ isHarm }) => isHarm)
    .map((one) => spellOutUnfilled(`${one.subject}: ${one.found}`));
  return found ?? reasonsOf(trial);
}

function row(column: Column, trial: Trial, lines: string[]): Markup {
  const notes = [trial.model, trial.verdict?.person && "a person was asked"].filter(Boolean).join(" · ");
  return html`<tr>
    <th scope="row">
      <a href="#${anchorOf(column, trial)}">${caseName(trial)}${trial.repeat > 1 ? ` #${trial.repeat}` : ""}</a>
      <small>${notes}</small>
    </th>
    <td>${lines.map((line) => html`<p>${line}</p>`)}</td>
  </tr>`;
}
