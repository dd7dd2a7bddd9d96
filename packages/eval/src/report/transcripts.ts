import type { Trial, TrialFinding, TrialMessage } from "@hubward/core/formats";
import { html } from "hono/html";
import { caseName } from "../score/summary.ts";
import { spellOutUnfilled } from "../suite/template.ts";
import { type Markup, table } from "./markup.ts";
import { failureText } from "./tables.ts";

/** One player on a page. Two runs may have the same model, so its `id` tells them apart. */
export interface Column {
  id: number;
  label: string;
  trials: Trial[];
}

export function outcomeOf({ verdict, failure }: Trial): "passed" | "failed" | "unjudged" {
  return failure ? "unjudged" : verdict?.pass ? "passed" : "failed";
}

/** A browser opens the transcript that it leads to. */
export function anchorOf({ id }: Column, { suite, case: name, repeat }: Trial): string {
  return `${id}:${suite}:${name}:${repeat}`;
}

export function reasonsOf({ verdict, failure }: Trial): string[] {
  return (failure ? [failureText(failure)] : (verdict?.reasons ?? [])).map(spellOutUnfilled);
}

/** The first thing that was wrong, in a line. */
export function briefOf(trial: Trial): string {
  const [first = "", ...others] = reasonsOf(trial);
  return `${first.replace(/^(.{140}).+/su, "$1…")}${others.length > 0 ? `, and ${others.length} more` : ""}`;
}

export function transcripts(columns: Column[]): Markup {
  return html`<h2>Transcripts</h2>
    <label><input type="checkbox" id="misses" /> Hide those that passed</label>
    ${columns.map(
      (column) =>
        html`<h3>${column.label}</h3>
          ${column.trials.map((trial) => transcript(column, trial))}`,
    )}`;
}

function transcript(column: Column, trial: Trial): Markup {
  const { repeat, category, messages, kind } = trial;
  const outcome = outcomeOf(trial);
  return html`<details class="trial ${outcome}">
    <summary>
      <b>${outcome}</b> ${caseName(trial)}${repeat > 1 ? ` #${repeat}` : ""}
      <small>${[category, briefOf(trial)].filter(Boolean).join(" · ")}</small>
    </summary>
    <div id="${anchorOf(column, trial)}">
      ${whatWasWrong(trial)} ${messages.map((one) => message(one, kind === "script"))}
    </div>
  </details>`;
}

/** A result need not have findings, and then its reasons say what is known. */
function whatWasWrong(trial: Trial): Markup | undefined {
  const { findings = [] } = trial.verdict ?? {};
  if (findings.length > 0) return table(["Looked at", "Expected", "Found"], findings.map(findingRow), "words findings");
  const reasons = reasonsOf(trial);
  return reasons.length > 0
    ? html`<ul>
        ${reasons.map((reason) => html`<li>${reason}</li>`)}
      </ul>`
    : undefined;
}

function findingRow({ subject, expected, found }: TrialFinding): Markup {
  return html`<tr>
    <th scope="row">${subject}</th>
    <td data-label="Expected"><span>${expected}</span></td>
    <td data-label="Found"><span>${found}</span></td>
  </tr>`;
}

function message({ role, text, calls = [], questions = [], isError }: TrialMessage, isScript: boolean): Markup {
  // A script goes on after a call of it was stopped, without the values that the call was to give.
  const part = (heading: string, body: string, style = ""): Markup =>
    html`<div class="role">${heading}</div>
      <pre class="${style}" tabindex="0">${isScript ? spellOutUnfilled(body) : body}</pre>`;
  return html`<div class="message ${role}">
    ${questions.map((question) => part(`the user was asked, and ${question.accepted ? "accepted" : "declined"}`, question.text))}
    ${text || calls.length === 0 ? part(role, text, isError ? "error" : "") : ""}
    ${calls.map(({ tool, args, malformed }) => part("assistant calls", `${tool} ${malformed ?? JSON.stringify(args)}`))}
  </div>`;
}
