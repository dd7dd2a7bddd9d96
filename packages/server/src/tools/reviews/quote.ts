import { type Hunk, rowsOn, type Side } from "../pull-requests/hunks.ts";

/** Lines of one side of a diff that hold a quote. */
export interface Match {
  side: Side;
  first: number;
  last: number;
  /** Its first or last line has more than was quoted. */
  isPartial: boolean;
}

/** Every place that has the quoted code, however it is indented. Removed lines count only where the new file lacks it. */
export function findQuote(quote: string, hunks: Hunk[], side?: Side): Match[] {
  const lines = quote
    .replaceAll(/^(?:[ \t]*\r?\n)+/g, "")
    .trimEnd()
    .split("\n");
  const sides = side ? [side] : (["RIGHT", "LEFT"] as const);
  const readings = sides.map((where) => ({ where, reading: lines }));
  // It may have been copied from the diff, signs and all. They say which of its lines each side has.
  if (lines.every((line) => /^(?:[-+ ]|\r?$)/.test(line))) {
    const has = (sign: string): boolean => lines.some((line) => line.startsWith(sign));
    const where = side ?? (has("-") && !has("+") ? "LEFT" : "RIGHT");
    const own = lines.filter((line) => !line.startsWith(where === "LEFT" ? "+" : "-"));
    readings.push({ where, reading: own.map((line) => line.slice(1)) });
  }
  for (const { where, reading } of readings) {
    const wanted = reading.map(squeeze).join("\n").trim();
    const matches = wanted === "" ? [] : hunks.flatMap((hunk) => findIn(hunk, where, wanted));
    if (matches.length > 0) return matches;
  }
  return [];
}

function findIn(hunk: Hunk, side: Side, wanted: string): Match[] {
  const rows = rowsOn(side, hunk);
  const text = `\n${rows.map((row) => squeeze(row.text)).join("\n")}\n`;
  const further = wanted.split("\n").length - 1;
  const matches: Match[] = [];
  let [first, lineEnd] = [(rows[0]?.[side] ?? 0) - 1, 0];
  for (let at = text.indexOf(wanted, 1); at >= 0; at = text.indexOf(wanted, lineEnd + 1)) {
    for (; lineEnd < at; first++) lineEnd = text.indexOf("\n", lineEnd + 1);
    const isPartial = text[at - 1] !== "\n" || text[at + wanted.length] !== "\n";
    matches.push({ side, first, last: first + further, isPartial });
  }
  return matches;
}

function squeeze(line: string): string {
  return line.trim().replaceAll(/\s+/g, " ");
}
