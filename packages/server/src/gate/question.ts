import { Failure, type JsonObject } from "@hubward/core/internal";
import type { Answer, Question } from "@hubward/mcp";
import type { Call } from "../call/call.ts";
import type { Plan } from "../operation.ts";
import { revealInvisible } from "@hubward/core/invisible";
import { allowanceField } from "./allowance.ts";
import type { Proposal } from "./proposal.ts";

const TYPED_FIELD = "confirmation";
const SHORT_LINE = 200;

/** The preview as a form for a person. */
export function questionAbout({ plan, preview }: Proposal, call: Call): Question["ask"] {
  const { warnings, settings } = call;
  const {
    summary,
    repository,
    target = {},
    related = [],
    change: { before = {}, after = {}, diff },
  } = preview;
  const message = [
    line(`${summary}${repository ? ` in ${repository} (${preview.public ? "public" : "private"})` : ""}?`),
    [...warnings].map((warning) => `Warning: ${line(warning)}`).join("\n"),
    section("Target", describe(target)),
    section(
      "Related",
      related.map((thing) => describe(thing).join("; ")),
    ),
    // Long values come last, so that a cut cannot hide the short ones.
    section(
      "Change",
      describeChange(before, after).toSorted((a, b) => Number(a.length > SHORT_LINE) - Number(b.length > SHORT_LINE)),
    ),
    section("Diff", diff ? [indent(diff.trimEnd()).trimStart()] : []),
  ];
  const { typeToConfirm } = plan;
  return {
    message: cut(revealInvisible(message.filter(Boolean).join("\n\n")), settings.maxResultBytes),
    fields: typeToConfirm
      ? { [TYPED_FIELD]: { type: "string", title: `Type ${typeToConfirm} to confirm` } }
      : allowanceField(call, { plan, preview }),
    ...(typeToConfirm && { required: [TYPED_FIELD] }),
  };
}

export function requireTyped({ typeToConfirm }: Plan<object>, { content }: Answer): void {
  if (typeToConfirm === undefined || content[TYPED_FIELD] === typeToConfirm) return;
  throw new Failure("confirmation_required", `Nothing was written: the user did not type ${typeToConfirm}.`, {
    hint: "Call again only if the user still wants this.",
  });
}

function describe(thing: JsonObject): string[] {
  return Object.entries(thing).flatMap(([name, value]) => (value == null ? [] : [`${name}: ${show(value)}`]));
}

function describeChange(before: JsonObject, after: JsonObject): string[] {
  return Object.keys({ ...before, ...after }).flatMap((name) => {
    const states = [before[name], after[name]].filter((value) => value !== undefined);
    return states.length > 0 ? [`${name}: ${states.map(show).join(" -> ")}`] : [];
  });
}

function show(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? value.map(show).join(", ") : "(none)";
  if (value === null || value === "") return "(none)";
  return typeof value === "string" ? indent(value, "    ").trimStart() : JSON.stringify(value);
}

function section(title: string, lines: string[]): string {
  return lines.length > 0 ? `${title}:\n${lines.map((text) => `  ${text}`).join("\n")}` : "";
}

/** Only our own headings start at the margin, so no text from a model or from GitHub can pass for one. */
function indent(text: string, margin = "  "): string {
  return margin + text.split(/\r\n|[\n\r\u2028\u2029]/).join(`\n${margin}`);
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
