import { Failure, isObject, type JsonObject, META, searchTools, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import { textOf, valueOf } from "../decision/answer.ts";
import type { Call } from "../decision/call.ts";
import { exposed } from "../decision/exposure.ts";
import type { Surface } from "../decision/surface.ts";
import type { Policy } from "../policy/policy.ts";

const OPENING_CHARACTERS = 1000;
const FOR_THE_PROXY: string[] = [META.private, META.link, META.undo, META.need, META.taken, META.code];

/** `result` without the members that speak of the server's own connection, or would pass it off as a question. */
export function relayed({ _meta, resultType: _type, ask: _ask, ...result }: CallToolResult): CallToolResult {
  return { ...result, ...ownMeta(_meta) };
}

export function ownMeta(meta: JsonObject = {}): { _meta?: JsonObject } {
  const kept = Object.entries(meta).filter(([key]) => !key.startsWith("io.modelcontextprotocol/"));
  return kept.length > 0 ? { _meta: Object.fromEntries(kept) } : {};
}

/** A host's `_meta` without what speaks of its own connection, and without the keys that a Hubward server trusts. */
export function metaForServer(meta: JsonObject | undefined): JsonObject | undefined {
  const isPassed = ([key]: [string, unknown]): boolean => key !== "progressToken" && !/^hubward\//i.test(key);
  return meta && ownMeta(Object.fromEntries(Object.entries(meta).filter(isPassed)))._meta;
}

/** `result` without what the server has told only the proxy. */
export function withoutRelayMeta<Result extends { _meta?: JsonObject }>(result: Result): Result {
  const all = Object.entries(result._meta ?? {});
  const rest = all.filter(([key]) => !FOR_THE_PROXY.includes(key));
  if (rest.length === all.length) return result;
  return { ...result, _meta: rest.length > 0 ? Object.fromEntries(rest) : undefined };
}

/** An answer of `find_tools` without the tools that the caller may not see. */
export function withoutHidden(result: CallToolResult, call: Call, policy: Policy, { tools }: Surface): CallToolResult {
  const value = call.github === searchTools.find && !result.isError && valueOf(result);
  if (!isObject(value) || !Array.isArray(value.items)) return result;
  const items = value.items.filter(isObject).filter(({ name }) => {
    const tool = tools.get(String(name));
    return tool && exposed(policy, tool, call);
  });
  const shown = { ...value, items, total: undefined };
  return {
    content: [{ type: "text", text: JSON.stringify(shown) }],
    ...(result.structuredContent !== undefined && { structuredContent: shown }),
  };
}

/** Why `result` cannot be passed on, if it is over `limit`. Cutting it would leave broken JSON. */
export function oversized(result: CallToolResult, limit: number | undefined): Failure | undefined {
  if (limit === undefined) return undefined;
  const content_bytes = result.content.reduce(
    (sum, block) => sum + bytesOf(block.type === "text" ? block.text : block),
    0,
  );
  const structured_bytes = bytesOf(result.structuredContent ?? "");
  if (Math.max(content_bytes, structured_bytes) <= limit) return undefined;

  const failure = (opening: string): Failure =>
    new Failure("result_too_large", `The call ran, but its result is over the policy's limit of ${limit} bytes.`, {
      hint: "Do not repeat a write. For a read, ask for less: a smaller page, or fewer fields.",
      details: { limit, content_bytes, structured_bytes, ran: true, failed: result.isError ?? false, opening },
    });
  let opening = (textOf(result) || (stringifyJson(result.structuredContent) ?? "")).slice(0, OPENING_CHARACTERS);
  while (opening !== "" && bytesOf(textOf(failed(failure(opening)))) > limit)
    opening = opening.slice(0, opening.length * 0.8);
  return failure(opening.replace(/[\uD800-\uDBFF]$/, ""));
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(typeof value === "string" ? value : stringifyJson(value));
}
