// Why a passage is not in a text exactly once, for whoever has to try again.

const MAX_LINES_NAMED = 10;

/** From the nearest miss to the farthest. None adds or removes a line, so that lines keep their numbers. */
const NEAR_MISSES: [level: (text: string) => string, difference: string][] = [
  [
    (text) => text.replaceAll("\r\n", "\n"),
    "its line endings: give each as it is there, CRLF (\\r\\n) or LF, or edit one line at a time",
  ],
  [(text) => text.replaceAll(/[^\S\n]/g, ""), "its spaces, tabs or line endings"],
  [(text) => text.normalize(), "how its accents are encoded (Unicode normalization)"],
];

/** "3 times, at lines 2, 7, 9" */
export function describeMatches(text: string, wanted: string): string {
  const places: number[] = [];
  let count = 0;
  // Matches that overlap are not counted beyond the first few, which would take quadratic time.
  for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + (count < 2 ? 1 : wanted.length))) {
    if (++count <= MAX_LINES_NAMED) places.push(at);
  }
  const lines = [...new Set(places.map((at) => lineAt(text, at)))];
  const more = count > MAX_LINES_NAMED ? " and later" : "";
  return `${count} times, at ${lines.length === 1 ? "line" : "lines"} ${lines.join(", ")}${more}`;
}

/** A sentence on the place where `text` nearly has `wanted`, if there is one. */
export function describeNearMiss(text: string, wanted: string): string | undefined {
  for (const [level, difference] of NEAR_MISSES) {
    const [whole, part] = [level(text), level(wanted)];
    const at = part.trim() === "" || /\p{Surrogate}/u.test(part) ? -1 : whole.indexOf(part);
    if (at >= 0) return `The passage at line ${lineAt(whole, at)} differs only in ${difference}`;
  }
  return undefined;
}

function lineAt(text: string, at: number): number {
  let line = 1;
  for (let end = text.indexOf("\n"); end >= 0 && end < at; end = text.indexOf("\n", end + 1)) line++;
  return line;
}
