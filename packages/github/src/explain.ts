import { isObject, type JsonObject, parseJson } from "@hubward/core/internal";
import type { Reply } from "./reply.ts";

const FIELD_FAULTS = new Map([
  ["missing", "does not exist"],
  ["missing_field", "is required"],
  ["invalid", "is invalid"],
  ["already_exists", "already exists"],
  ["unprocessable", "could not be processed"],
]);

/** What an error reply says, whether it is GitHub's JSON or some gateway's page. */
export function explain(reply: Reply): string {
  const json = parseJson(reply.body.toString());
  if (isObject(json)) {
    const message = stringIn(json, "message");
    const faults = errorsIn(json).map(describeFault);
    return [message, faults.filter((fault) => fault && fault !== message).join("; ")].filter(Boolean).join(": ");
  }
  const text = reply.body.toString("utf8", 0, 16_384).trim();
  if (!text.startsWith("<")) return text;
  const title = /<title[^<>]*>([^<]+)/i.exec(text)?.[1]?.trim();
  return title ? `a web page titled "${title}"` : "a web page";
}

/** The entries of `errors`, where GitHub also puts bare strings. */
export function errorsIn(json: unknown): JsonObject[] {
  const errors = isObject(json) ? [json.errors ?? []].flat() : [];
  return errors.map((error: unknown) => (isObject(error) ? error : { message: error }));
}

export function stringIn(object: JsonObject, key: string): string | undefined {
  const value = object[key];
  return typeof value === "string" && value !== "" ? value : undefined;
}

function describeFault(fault: JsonObject): string {
  const field = stringIn(fault, "field");
  const message = stringIn(fault, "message");
  if (message !== undefined)
    return field === undefined || message.startsWith(field) ? message : `${message} (${field})`;
  const code = stringIn(fault, "code") ?? "";
  const value = stringIn(fault, "value");
  return [field ?? stringIn(fault, "resource"), value && `"${value}"`, FIELD_FAULTS.get(code) ?? code]
    .filter(Boolean)
    .join(" ");
}
