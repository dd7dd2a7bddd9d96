import type { EvalResult, Trial } from "@hubward/core/formats";
import { html } from "hono/html";
import { groupBy, sum } from "../score/statistics.ts";
import { labelOf } from "./tables.ts";

/** XML 1.0 has no way to write these, not even as references. */
const ILLEGAL = /[^\t\n\r\u{20}-\u{D7FF}\u{E000}-\u{FFFD}\u{10000}-\u{10FFFF}]/gu;

/** A wrong answer is a `failure`, and a trial that could not be judged an `error`. */
// prettier-ignore
export async function junitReport({ trials, settings }: EvalResult): Promise<string> {
  const testCase = ({ suite, category, case: id, repeat, milliseconds, verdict, failure }: Trial): unknown => html`
    <testcase classname="${suite}.${category}" name="${id}${settings.repeat > 1 ? ` #${repeat}` : ""}" time="${milliseconds / 1000}">${
      failure ? html`<error type="${failure.source}" message="${failure.message}"/>` :
      verdict?.pass ? "" : html`<failure message="${verdict?.reasons[0]}">${verdict?.reasons.join("\n")}</failure>`
    }</testcase>`;
  const suites = [...groupBy(trials, (trial) => `${trial.suite}: ${labelOf(trial)}`)].map(([name, own]) => html`
  <testsuite name="${name}" ${totals(own)}>${own.map(testCase)}
  </testsuite>`);
  const xml = await html`<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="hubward eval" ${totals(trials)}>${suites}
</testsuites>
`;
  return xml.replaceAll(ILLEGAL, "\uFFFD");
}

// prettier-ignore
function totals(trials: Trial[]): unknown {
  const failures = trials.filter(({ verdict }) => verdict?.pass === false).length;
  const errors = trials.filter(({ failure }) => failure).length;
  const seconds = sum(trials.map(({ milliseconds }) => milliseconds)) / 1000;
  return html`tests="${trials.length}" failures="${failures}" errors="${errors}" time="${seconds}"`;
}
