import type { JsonObject } from "@hubward/core/internal";
import { revealInvisible } from "@hubward/core/invisible";
import type { Answer, Question } from "@hubward/mcp";
import { describe, describeChange, describeUndo, indent, line, membersOf, section } from "./wording.ts";

const TYPED_FIELD = "confirmation";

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
  /** The steps of a composed set, as text. */
  outline?: string;
  /** Boxes that may be ticked as well. */
  options?: Question["ask"]["fields"];
  /** Where the text is cut. */
  maxBytes?: number;
}

/** A write as a form for a person. */
export function toQuestion(subject: Subject): Question["ask"] {
  const { tool, preview = {}, warnings = [], reason, typeToConfirm, options = {}, maxBytes } = subject;
  const { summary, repository, target, related } = preview;
  const { diff } = membersOf(preview.change);
  const place = typeof repository === "string" ? ` in ${repository} (${preview.public ? "public" : "private"})` : "";
  const sections = [
    line(`${typeof summary === "string" ? summary : `Call ${tool}`}${place}?`),
    section("Why you are asked", reason ? [line(reason)] : []),
    warnings.map((warning) => `Warning: ${line(warning)}`).join("\n"),
    ...describeUndo(preview),
    section("Target", describe(target)),
    section("Related", Array.isArray(related) ? related.map((thing) => describe(thing).join("; ")) : []),
    section("Change", describeChange(preview.change)),
    section("Diff", typeof diff === "string" && diff !== "" ? [indent(diff.trimEnd(), "  ")] : []),
    subject.outline,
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

function cut(text: string, limit: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit));
  return read === text.length
    ? text
    : `${text.slice(0, read)}\n\n${text.length - read} more characters are not shown. Accepting writes them too.`;
}
