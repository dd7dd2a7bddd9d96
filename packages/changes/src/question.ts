import { isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";
import { revealInvisible } from "@hubward/core/invisible";
import type { Answer, Question } from "@hubward/mcp";

const TYPED_FIELD = "confirmation";
const SHORT_LINE = 200;

/** What is typed to show that a person is there. A host that accepts by itself can tick a box, but cannot know this. */
export const SIGN_OF_A_PERSON = "yes";

/** What a question is about. */
export interface Subject {
  tool: string;
  /** Shown beside the preview, or in its place. */
  arguments?: JsonObject;
  /** A Hubward server's. */
  preview?: JsonObject;
  warnings?: string[];
  /** Why it is asked, where that is not plain. */
  reason?: string;
  typeToConfirm?: string;
  /** Boxes that may be ticked as well. */
  options?: Question["ask"]["fields"];
  /** Where the text is cut. */
  maxBytes?: number;
}

/** A write as a form for a person. */
export function toQuestion(subject: Subject): Question["ask"] {
  const { tool, preview = {}, warnings = [], reason, typeToConfirm, options = {}, maxBytes } = subject;
  const { summary, repository, target, related } = preview;
  const { before, after, diff } = membersOf(preview.change);
  const place = typeof repository === "string" ? ` in ${repository} (${preview.public ? "public" : "private"})` : "";
  const sections = [
    line(`${typeof summary === "string" ? summary : `Call ${tool}`}${place}?`),
    section("Why you are asked", reason ? [line(reason)] : []),
    warnings.map((warning) => `Warning: ${line(warning)}`).join("\n"),
    ...describeUndo(preview),
    section("Target", describe(target)),
    section("Related", Array.isArray(related) ? related.map((thing) => describe(thing).join("; ")) : []),
    // Long values come last, so that a cut cannot hide the short ones.
    section(
      "Change",
      describeChange(membersOf(before), membersOf(after)).toSorted(
        (a, b) => Number(a.length > SHORT_LINE) - Number(b.length > SHORT_LINE),
      ),
    ),
    section("Diff", typeof diff === "string" && diff !== "" ? [indent(diff.trimEnd(), "  ")] : []),
    section(`Arguments of ${tool}`, describe(subject.arguments, { withEmpty: true })),
  ];
  const text = revealInvisible(sections.filter(Boolean).join("\n\n"));
  const message = maxBytes === undefined ? text : cut(text, maxBytes);
  if (typeToConfirm === undefined) return { message, fields: options };
  const field = { type: "string", title: `Type ${typeToConfirm} to confirm` } as const;
  return { message, fields: { [TYPED_FIELD]: field }, required: [TYPED_FIELD] };
}

export function hasTyped({ content }: Answer, wanted: string | undefined): boolean {
  const typed = content[TYPED_FIELD];
  if (wanted === undefined || typed === wanted) return true;
  return wanted === SIGN_OF_A_PERSON && typeof typed === "string" && typed.trim().toLowerCase() === wanted;
}

function describeUndo({ irreversible, undo_leaves }: JsonObject): string[] {
  if (typeof irreversible === "string") return [`This cannot be undone. ${line(irreversible)}`];
  return typeof undo_leaves === "string" ? [`This can be undone only in part. ${line(undo_leaves)}`] : [];
}

function membersOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

function describe(thing: unknown, { withEmpty = false } = {}): string[] {
  return Object.entries(membersOf(thing))
    .filter(([, value]) => withEmpty || value != null)
    .map(([name, value]) => `${line(name)}: ${show(value)}`);
}

function describeChange(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const states = [before[name], after[name]].filter((value) => value !== undefined);
    return states.length > 0 ? [`${line(name)}: ${states.map(show).join(" -> ")}`] : [];
  });
}

function show(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.map(show).join(", ") : "(none)";
  if (value === null || value === "") return "(none)";
  return indent(typeof value === "string" ? value : String(stringifyJson(value)), "    ");
}

function section(title: string, lines: string[]): string {
  return lines.length > 0 ? `${title}:\n${lines.map((text) => `  ${text}`).join("\n")}` : "";
}

/** Only our own headings start at the margin, so no text from a model or a server can pass for one. */
function indent(text: string, margin: string): string {
  return text.split(/\r\n|[\n\r\u2028\u2029]/).join(`\n${margin}`);
}

function line(text: string): string {
  return text.replaceAll(/\s+/g, " ");
}

function cut(text: string, limit: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit));
  return read === text.length
    ? text
    : `${text.slice(0, read)}\n\n${text.length - read} more characters are not shown. Accepting writes them too.`;
}
