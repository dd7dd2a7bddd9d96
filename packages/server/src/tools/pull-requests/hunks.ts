import type { Redactor } from "../../result/redactor.ts";

export type Side = "LEFT" | "RIGHT";

/** A line of a diff, with its number in the old file (LEFT) and the new (RIGHT), where it is in them. */
export interface Row extends Partial<Record<Side, number>> {
  sign: string;
  text: string;
  /** A credential has been taken out of `text`. */
  isRedacted: boolean;
}

export type Hunk = Row[];

const HEADER = /^@@ -(\d+)(?:,\d+)? \+(\d+)(?:,\d+)? @@/;

/** A function to call with each line of a diff in turn, which gives that line's numbers. Headers have none. */
function lineCounter(): (line: string) => Partial<Record<Side, number>> {
  let next: Record<Side, number> | undefined;
  return (line) => {
    const header = HEADER.exec(line);
    if (header) next = { LEFT: Number(header[1]), RIGHT: Number(header[2]) };
    else if (line.startsWith("diff --git ")) next = undefined;
    if (!next) return {};
    return { LEFT: /^[ -]/.test(line) ? next.LEFT++ : undefined, RIGHT: /^[ +]/.test(line) ? next.RIGHT++ : undefined };
  };
}

/** One file's patch as a read shows it. It is redacted whole, since a key cannot be recognised from some of its lines. */
export function parseHunks(patch: string, redactor: Redactor): Hunk[] {
  const stored = patch.split("\n");
  const count = lineCounter();
  const hunks: Hunk[] = [];
  for (const [index, shown] of redactor.redact(patch).split("\n").entries()) {
    const line = stored[index] ?? "";
    const numbers = count(line);
    if (HEADER.test(line)) hunks.push([]);
    if ((numbers.LEFT ?? numbers.RIGHT) === undefined) continue;
    const sign = line.charAt(0);
    const text = shown.slice(shown.startsWith(sign) ? 1 : 0).replace(/\r$/, "");
    hunks.at(-1)?.push({ ...numbers, sign, text, isRedacted: shown !== line });
  }
  return hunks;
}

/** Puts before each line the number that a comment on it takes: in the new file, or for a removed line in the old. */
export function numberLines(diff: string, redactor: Redactor): string {
  const count = lineCounter();
  const shown = redactor.redact(diff).split("\n");
  const lines = diff.split("\n").map((line, index) => {
    const { LEFT, RIGHT = LEFT } = count(line);
    return RIGHT === undefined ? shown[index] : `${RIGHT} ${shown[index]}`;
  });
  return lines.join("\n");
}

export function rowsOn(side: Side, hunk: Hunk): Row[] {
  return hunk.filter((row) => row[side] !== undefined);
}
