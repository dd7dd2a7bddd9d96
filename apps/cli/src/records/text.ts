import { reveal } from "@hubward/core/internal";

const CELL_WIDTH = 72;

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
