import { markdown, shown } from "../table.ts";
import type { Contender } from "./contender.ts";

/** Takes a sample of each subject in every round, in turn, so that a busy spell falls on all of them. */
export async function interleave<Subject, Sample>(
  subjects: Subject[],
  rounds: number,
  take: (subject: Subject) => Promise<Sample>,
): Promise<Sample[][]> {
  const series = subjects.map((subject): [Subject, Sample[]] => [subject, []]);
  for (let round = 0; round < rounds; round++) {
    for (const [subject, samples] of round % 2 ? series.toReversed() : series) samples.push(await take(subject));
  }
  return series.map(([, samples]) => samples);
}

/** A measure, and its value for each contender. */
export type Row = [measure: string, values: (number | undefined)[], digits?: number];

/** A Markdown table, with Hubward's value over the peer's. */
export function table(contenders: Contender[], rows: Row[]): string {
  const compared = contenders.length > 1;
  const head = ["Measure", ...contenders.map(({ name }) => name), ...(compared ? ["ratio"] : [])];
  const body = rows.map(([measure, values, digits = 0]) => {
    const [own = 0, other] = values;
    const ratio = other ? shown(own / other, 2) : "";
    return [measure, ...contenders.map((_, index) => shown(values[index], digits)), ...(compared ? [ratio] : [])];
  });
  return markdown(head, body);
}
