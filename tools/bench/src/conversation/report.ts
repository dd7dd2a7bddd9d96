import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { markdown, shown } from "../table.ts";
import { JOBS } from "./jobs.ts";
import type { Result } from "./measure.ts";

/** What a host's own prompt adds to every turn. */
const HOST_TOKENS = 10_000;

type Measure = (result: Result) => number;

const bare: Measure = ({ input, output }) => input + output;
const hosted: Measure = (result) => bare(result) + result.turns * HOST_TOKENS;

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const geometricMean = (values: number[]): number => Math.exp(sum(values.map(Math.log)) / values.length);
const distinct = <Item>(items: Item[]): Item[] => [...new Set(items)];

const MEANS = { "Tokens, bare": bare, "Tokens, with the host's prompt": hosted };
const TOTALS: Record<string, Measure> = {
  "Input tokens": ({ input }) => input,
  "Output tokens": ({ output }) => output,
  Turns: ({ turns }) => turns,
  Questions: ({ questions }) => questions,
  "Requests to GitHub": ({ requests }) => requests,
  "Requests not answered 304": ({ charged }) => charged,
  "Time, ms": ({ ms }) => ms,
};

/** A table for each measure, and one of Hubward's means over its rivals'. */
export function report(results: Result[]): string {
  const names = distinct(results.map(({ contestant }) => contestant));
  const jobs = distinct(results.map(({ job }) => job));
  const kinds = distinct(jobs.map((job) => JOBS[job].kind));
  const valuesOf = (name: string, measure: Measure, among = results): number[] =>
    among.filter(({ contestant }) => contestant === name).map(measure);

  function tableOf(title: string, measure: Measure, label: string, combine: (values: number[]) => number): string {
    const row = (head: string, among: Result[]): string[] => [
      head,
      ...names.map((name) => shown(combine(valuesOf(name, measure, among)))),
    ];
    return markdown(
      [title, ...names],
      [
        ...jobs.map((name) =>
          row(
            JOBS[name].title,
            results.filter(({ job }) => job === name),
          ),
        ),
        ...kinds.map((kind) =>
          row(
            `**${kind}**`,
            results.filter(({ job }) => JOBS[job].kind === kind),
          ),
        ),
        row(`**${label}**`, results),
      ],
    );
  }

  const ours = names.filter((name) => name === "default" || name === "script");
  const ratios = ours.flatMap((own) =>
    names
      .filter((name) => name === "official" || name === "gh")
      .map((rival) => [
        `${own} over ${rival}`,
        ...Object.values(MEANS).map((measure) =>
          shown(geometricMean(valuesOf(own, measure)) / geometricMean(valuesOf(rival, measure)), 3),
        ),
      ]),
  );
  const standing = ["Instructions", "Tool list"].map((part, at) => [
    part,
    ...names.map((name) => shown(Math.min(...valuesOf(name, ({ transcript }) => countTokens(transcript[at] ?? ""))))),
  ]);
  return [
    markdown(["Tokens in every turn", ...names], standing),
    ...Object.entries(TOTALS).map(([title, measure]) => tableOf(title, measure, "In all", sum)),
    ...Object.entries(MEANS).map(([title, measure]) => tableOf(title, measure, "Geometric mean", geometricMean)),
    markdown(["Ratio of the means", ...Object.keys(MEANS)], ratios),
  ].join("\n");
}
