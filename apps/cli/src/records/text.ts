import { reveal } from "@hubward/core/internal";

const CELL_WIDTH = 72;
const LINK_WIDTH = 2048;

/** The heading of a column that is not cut short, since half a link leads nowhere. */
export const LINK = "LINK";

/** Columns under their headings. No cell can start a line of its own. */
export function table(headings: string[], rows: (string | undefined)[][]): string {
  const lines = [headings, ...rows].map((row) =>
    row.map((text = "", column) => cell(text, headings[column] === LINK ? LINK_WIDTH : CELL_WIDTH)),
  );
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

function cell(text: string, width: number): string {
  const line = reveal(text.slice(0, 4 * width).replaceAll(/\s+/g, " "));
  return line.length > width ? `${line.slice(0, width - 1)}…` : line;
}

export function toSecond(time: string): string {
  return time.replace(/\.\d+Z$/, "Z");
}
