import { isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";

// Values as lines of plain text. Only our own headings start at the margin, so no other text can pass for one.

const SHORT_LINE = 200;

export function membersOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

export function describe(thing: unknown, { withEmpty = false } = {}): string[] {
  return Object.entries(membersOf(thing))
    .filter(([, value]) => withEmpty || value != null)
    .map(([name, value]) => `${line(name)}: ${show(value)}`);
}

/** Long values come last, so that a cut cannot hide the short ones. */
export function describeChange(change: unknown): string[] {
  const [before, after] = [membersOf(membersOf(change).before), membersOf(membersOf(change).after)];
  return Object.keys({ ...before, ...after })
    .flatMap((name) => {
      const states = [before[name], after[name]].filter((value) => value !== undefined);
      return states.length > 0 ? [`${line(name)}: ${states.map(show).join(" -> ")}`] : [];
    })
    .toSorted((a, b) => Number(a.length > SHORT_LINE) - Number(b.length > SHORT_LINE));
}

export function describeUndo({
  irreversible,
  undo_leaves,
}: {
  irreversible?: unknown;
  undo_leaves?: unknown;
}): string[] {
  if (typeof irreversible === "string") return [`This cannot be undone. ${line(irreversible)}`];
  return typeof undo_leaves === "string" ? [`This can be undone only in part. ${line(undo_leaves)}`] : [];
}

export function section(title: string, lines: string[]): string {
  return lines.length > 0 ? `${title}:\n${lines.map((text) => `  ${text}`).join("\n")}` : "";
}

export function indent(text: string, margin: string): string {
  return text.split(/\r\n|[\n\r\u2028\u2029]/).join(`\n${margin}`);
}

export function line(text: string): string {
  return text.replaceAll(/\s+/g, " ");
}

function show(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.map(show).join(", ") : "(none)";
  if (value === null || value === "") return "(none)";
  return indent(typeof value === "string" ? value : String(stringifyJson(value)), "    ");
}

export const MERGES_LATER_COMMITS = "Commits that people with write access push later will be merged too.";
