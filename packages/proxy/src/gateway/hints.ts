import { isObject, type JsonObject, parseExactJson, parseJson, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import type { Surface } from "../decision/surface.ts";
import { fullName } from "./names.ts";

/** A word with an underscore that is no part of a path or a quotation. One without is too likely an ordinary word. */
const NAME = /(?<![\w./"-])[a-z\d]+(?:_[a-z\d]+)+(?![\w/"-]|\.\w)/gi;

/** `text` with the server's listed tools under the names that the host knows. */
export function withFullNames(text: string, server: string, { listed, tools }: Surface): string {
  const isOwn = (name: string): boolean =>
    listed.some((tool) => tool.name === name) && !tools.get(name)?.github?.composed;
  return text.replaceAll(NAME, (name) => (isOwn(name) ? fullName(server, name) : name));
}

/** `result` with hints that can be followed. Only Hubward's and the proxy's own are known to be hints, and not data. */
export async function withFollowableHints(
  result: CallToolResult,
  server: string,
  findSurface: () => Promise<Surface | undefined>,
): Promise<CallToolResult> {
  const [first, ...others] = result.content;
  if (first?.type !== "text" || !first.text.includes('"hint":')) return result;
  const [value, surface] = [parseJson(first.text, parseExactJson), await findSurface()];
  if (!isObject(value) || !surface || !(surface.isHubward || result.isError)) return result;

  const rename = (holder: JsonObject): JsonObject => ({
    ...holder,
    ...(typeof holder.hint === "string" && { hint: withFullNames(holder.hint, server, surface) }),
    ...(isObject(holder.error) && { error: rename(holder.error) }),
  });
  const { structuredContent: structured } = result;
  return {
    ...result,
    content: [{ ...first, text: stringifyJson(rename(value)) }, ...others],
    ...(isObject(structured) && { structuredContent: rename(structured) }),
  };
}
