import { Failure, isIdentifier, isObject, type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import { errorOf, textOf, valueOf } from "../decision/answer.ts";
import { hasBrokenOff } from "../relay/outcome.ts";

// Scripts and change sets expect results in Hubward's shape, which another server's are put into here.

const MAX_MESSAGE = 1000;

/** A read's result as one object: its own, a list under `items`, or else its text under `content`. */
export function asRead(result: CallToolResult): CallToolResult {
  if (result.isError) return isOwnFailure(result) ? result : failed(refusal(result));
  const texts = result.content.flatMap((block) => (block.type === "text" ? block.text : []));
  const value = texts.length > 1 ? result.structuredContent : valueOf(result);
  return asJson(isObject(value) ? value : Array.isArray(value) ? { items: value } : { content: texts.join("\n") });
}

export function asWritten(result: CallToolResult): CallToolResult {
  // A set shows no result, so one that is over the policy's limit is no failure of the step.
  const { ran, failed: hasFailed } = errorOf(result) ?? {};
  if (ran === true && hasFailed === false) return asJson({ written: true });
  if (!result.isError) {
    const value = valueOf(result);
    const members = isObject(value) ? value : {};
    // A later step may take what names a thing, and never text.
    const names = Object.entries(members).filter(([name, member]) => isIdentifier(name) && isOneWord(member));
    return asJson({ ...Object.fromEntries(names), written: members.written !== false });
  }
  if (isOwnFailure(result)) return result;
  if (!hasBrokenOff(textOf(result))) return failed(refusal(result));
  const hint = "The write may have landed. Read its target to see; until then it cannot be repeated.";
  return failed(new Failure("outcome_unknown", messageIn(result), { hint }));
}

function isOneWord(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && /^\S{1,500}$/.test(value));
}

function isOwnFailure(result: CallToolResult): boolean {
  const { code, hint } = errorOf(result) ?? {};
  return typeof code === "string" && typeof hint === "string";
}

function refusal(result: CallToolResult): Failure {
  return new Failure("conflict", messageIn(result), {
    hint: "The server has refused this call. Mend it, or tell the user.",
  });
}

function messageIn(result: CallToolResult): string {
  return textOf(result).slice(0, MAX_MESSAGE) || "The server gave no reason.";
}

function asJson(value: JsonObject): CallToolResult {
  return { content: [{ type: "text", text: stringifyJson(value) }] };
}
