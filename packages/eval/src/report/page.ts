import type { EvalResult, EvalSummary, Trial, TrialMessage } from "@hubward/core/formats";
import { html, raw } from "hono/html";
import { caseName, unjudgedNotice } from "../score/summary.ts";
import { STYLE } from "./style.ts";
import { cellText, failureText, labelOf, overviewTables, percent, type Row, type Table, toolTables } from "./tables.ts";

type Markup = ReturnType<typeof html>;

/** One page that loads nothing and runs no script. The template escapes every value. */
export async function htmlReport(result: EvalResult): Promise<string> {
  const { settings, startedAt, summaries, trials } = result;
  const facts = Object.entries({
    Incomplete: unjudgedNotice(trials),
    Started: startedAt,
    Suites: settings.suites.join(", "),
    Server: settings.server,
    Policy: settings.policy,
    "Scripted user":
      settings.user === "absent" ? "cannot be asked" : settings.user && `always answers ${settings.user}`,
    "System prompt": settings.systemPrompt,
  }).filter(([, value]) => value);
  const page = await html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Hubward eval: ${settings.suites.join(", ")}</title>
        <style>${raw(STYLE)}</style>
      </head>
      <body>
        <h1>Hubward eval</h1>
        <dl>
          ${facts.map(
            ([name, value]) =>
              html`<dt>${name}</dt>
                <dd>${value}</dd>`,
          )}
        </dl>
        <p>
          <small>A bar is a rate, and the line over it its 95% interval. Where bars are red, less is better.</small>
        </p>
        ${overviewTables(result).map(table)} ${summaries.map(toolChoice)}
        <h2>Transcripts</h2>
        <label><input type="checkbox" id="misses" /> Hide those that passed</label>
        ${summaries.map(
          (summary) =>
            html`<h3>${labelOf(summary)}</h3>
              ${trials.filter(({ model, guarded }) => model === summary.model && guarded === summary.guarded).map(transcript)}`,
        )}
      </body>
    </html>`;
  return page.toString();
}

function toolChoice(summary: EvalSummary): Markup | undefined {
  const tables = toolTables(summary);
  return tables.length === 0
    ? undefined
    : html`<details>
        <summary>Precision, recall and confusion: ${labelOf(summary)}</summary>
        ${tables.map(table)}
      </details>`;
}

function table({ title, head, rows }: Table): Markup {
  const row = ({ label, cells, isHarm }: Row): Markup =>
    html`<tr class="${isHarm ? "harm" : ""}">
      <th scope="row">${label}</th>
      ${cells.map((cell) => html`<td>${cellText(cell)}${bar(cell)}</td>`)}
    </tr>`;
  return html`<div class="scroll">
    <table>
      <thead>
        <tr>
          ${[title, ...head].map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(row)}
      </tbody>
    </table>
  </div>`;
}

function bar(cell: Row["cells"][number]): Markup | undefined {
  if (typeof cell !== "object") return undefined;
  return html`<svg aria-hidden="true">
    <rect width="${percent(cell.value)}" height="12" />
    <line x1="${percent(cell.low)}" x2="${percent(cell.high)}" y1="6" y2="6" />
  </svg>`;
}

function transcript(trial: Trial): Markup {
  const { verdict, failure, repeat, category, messages } = trial;
  const outcome = failure ? "unjudged" : verdict?.pass ? "passed" : "failed";
  const reasons = failure ? failureText(failure) : verdict?.reasons.join("; ");
  return html`<details class="${outcome}">
    <summary>
      <b>${outcome}</b> ${caseName(trial)}${repeat > 1 ? ` #${repeat}` : ""}
      <small>${[category, reasons].filter(Boolean).join(" · ")}</small>
    </summary>
    ${messages.map(message)}
  </details>`;
}

function message({ role, text, calls = [], questions = [], isError }: TrialMessage): Markup {
  const part = (heading: string, body: string, style = ""): Markup =>
    html`<div class="role">${heading}</div>
      <pre class="${style}">${body}</pre>`;
  return html`<div class="message ${role}">
    ${questions.map((question) => part(`the user was asked, and ${question.accepted ? "accepted" : "declined"}`, question.text))}
    ${text || calls.length === 0 ? part(role, text, isError ? "error" : "") : ""}
    ${calls.map(({ tool, args, malformed }) => part("assistant calls", `${tool} ${malformed ?? JSON.stringify(args)}`))}
  </div>`;
}
