/** The most characters shown of one line. */
export const MAX_SHOWN = 500;

/** `line`, or if it is long the part around `focus`, with an ellipsis at each cut. */
export function excerpt(line: string, focus = 0): string {
  if (line.length <= MAX_SHOWN) return line;
  const start = Math.max(Math.min(focus - MAX_SHOWN / 5, line.length - MAX_SHOWN), 0);
  const end = start + MAX_SHOWN;
  // Going through bytes lets go of the long line, and mends a character that was cut in two.
  return Buffer.from(`${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`).toString();
}
