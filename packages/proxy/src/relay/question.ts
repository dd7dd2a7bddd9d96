import { isObject, type JsonObject, reveal } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import { memberAt } from "../decision/answer.ts";

/** A call as a form for the host's user. Nothing is cut, since accepting sends all of it. */
export function questionAbout(
  tool: string,
  args: JsonObject,
  reason: string,
  preview: JsonObject | undefined,
): Question["ask"] {
  const { summary, repository, target, warnings } = preview ?? {};
  const place = typeof repository === "string" ? ` in ${repository} (${preview?.public ? "public" : "private"})` : "";
  const diff = memberAt(preview, "change.diff");
  const before = memberAt(preview, "change.before");
  const message = [
    `${typeof summary === "string" ? summary : `Call ${tool}`}${place}?`.replaceAll(/\s+/g, " "),
    section("Why you are asked", [reason]),
    section("Warnings", Array.isArray(warnings) ? warnings.map(String) : []),
    section(`Arguments of ${tool}`, members(args)),
    section("Target", members(target)),
    section("Before", members(before)),
    section("Diff", typeof diff === "string" ? [diff.trimEnd()] : []),
  ];
  return { message: reveal(message.filter(Boolean).join("\n\n")), fields: {} };
}

function members(object: unknown): string[] {
  return Object.entries(isObject(object) ? object : {}).map(
    ([name, value]) => `${name}: ${typeof value === "string" ? value : JSON.stringify(value)}`,
  );
}

/** Only our own headings start at the margin, so no text from a model or a server can pass for one. */
function section(title: string, lines: string[]): string {
  return lines.length > 0 ? `${title}:\n${lines.map((line) => `  ${line.replaceAll("\n", "\n    ")}`).join("\n")}` : "";
}
