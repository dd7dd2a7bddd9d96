/** All that a terminal would obey or leave out, but tab and newline. */
const UNSEEN = /(?![\t\n])[\p{Cc}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}]/gu;
const CELL_WIDTH = 72;

/** Spells out what a reader would miss. It does so in a pipe too, which often ends in a pager. */
export function reveal(text: string): string {
  return text.replace(UNSEEN, (character) => `\\u{${character.codePointAt(0)?.toString(16).toUpperCase()}}`);
}

/** Columns under their headings. No cell can start a line of its own. */
export function table(headings: string[], rows: (string | undefined)[][]): string {
  const lines = [headings, ...rows].map((row) => row.map(cell));
  const widths = headings.map((_, column) =>
    lines.reduce((width, row) => Math.max(width, row[column]?.length ?? 0), 0),
  );
  return lines
    .map((row) =>
      row
        .map((text, column) => text.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

function cell(text = ""): string {
  const line = reveal(text.slice(0, 4 * CELL_WIDTH).replaceAll(/\s+/g, " "));
  return line.length > CELL_WIDTH ? `${line.slice(0, CELL_WIDTH - 1)}…` : line;
}

export function toSecond(time: string): string {
  return time.replace(/\.\d+Z$/, "Z");
}
