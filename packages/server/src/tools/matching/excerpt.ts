import type { Bytes } from "./bytes.ts";
import type { Pattern } from "./pattern.ts";

/** The most characters shown of one line. */
export const MAX_SHOWN = 500;
/** How much of a very long line RE2 is asked for the place of a match. */
const LOOKED_AT_BYTES = 16 * 1024;

/** `line`, or if it is long the part around `focus`, with an ellipsis at each cut. */
export function excerpt(line: string, focus = 0): string {
  if (line.length <= MAX_SHOWN) return line;
  const start = Math.max(Math.min(focus - MAX_SHOWN / 5, line.length - MAX_SHOWN), 0);
  const end = start + MAX_SHOWN;
  // Going through bytes lets go of the long line, and mends a character that was cut in two.
  return Buffer.from(`${start > 0 ? "…" : ""}${line.slice(start, end)}${end < line.length ? "…" : ""}`).toString();
}

/** A line that a search shows. A long one is cut around the match of `pattern`, or else after its start. */
export function showLine(line: Bytes, warn: (message: string) => void, pattern?: Pattern): string {
  // A copy, since a line that is kept would otherwise keep all the text that it was cut from.
  const show = (bytes: Bytes): string => Buffer.from(bytes, "latin1").toString();
  const text = show(line.length > LOOKED_AT_BYTES ? around(line, pattern) : line);
  if (text.length <= MAX_SHOWN) return text;
  warn(`Long lines are cut to ${MAX_SHOWN} characters, around the match.`);
  return excerpt(text, pattern?.indexIn(text));
}

function around(line: Bytes, pattern: Pattern | undefined): Bytes {
  const found = pattern?.prefilter.finderIn(line)(0) ?? 0;
  const start = Math.max(Math.min(found - LOOKED_AT_BYTES / 4, line.length - LOOKED_AT_BYTES), 0);
  return line.slice(start, start + LOOKED_AT_BYTES);
}
