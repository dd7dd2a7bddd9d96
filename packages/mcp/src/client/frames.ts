import { isObject, parseJson } from "@hubward/core/internal";
import {
  isJSONRPCErrorResponse,
  isJSONRPCNotification,
  isJSONRPCRequest,
  isJSONRPCResultResponse,
  type JSONRPCErrorResponse,
  type JSONRPCMessage,
  ProtocolErrorCode,
  type RequestId,
} from "@modelcontextprotocol/client";
import { restoreBigIntegers } from "../big-integers.ts";
import { EDGE_BYTES, findId } from "../message-id.ts";
import { MAX_MESSAGE_BYTES } from "../message.ts";

/** Far above any real result, and far below what would overflow the stack of whoever walks one. */
const MAX_DEPTH = 256;

export const TOO_LARGE = `it sent a message larger than the limit of ${MAX_MESSAGE_BYTES / 1024 / 1024} MiB`;

/** Fails request `id` with `error` itself. The SDK passes on an error's data untouched, and `causeOf` finds it there. */
export function failing(id: RequestId | undefined, error: Error): JSONRPCErrorResponse {
  return { jsonrpc: "2.0", id, error: { code: ProtocolErrorCode.InternalError, message: error.message, data: error } };
}

export function causeOf(error: unknown): unknown {
  return error instanceof Error && "data" in error && error.data instanceof Error ? error.data : error;
}

/**
 * The messages in one line or event of a server's. An answer that cannot be read fails its request, which would
 * otherwise wait. Anything else is skipped, as hosts skip it: servers do log to stdout by mistake.
 */
export function readFrame(json: string): JSONRPCMessage[] {
  const parsed = parseJson(json);
  if (parsed === undefined) return unreadable(json, "is not valid JSON");
  if (isDeeperThan(MAX_DEPTH, parsed)) return unreadable(json, `is nested deeper than ${MAX_DEPTH} levels`);
  restoreBigIntegers(parsed, json);
  return [parsed].flat().flatMap((value: unknown) => {
    if (!isObject(value)) return [];
    if ("method" in value) return isJSONRPCNotification(value) || isJSONRPCRequest(value) ? value : [];
    if (isJSONRPCResultResponse(value) || isJSONRPCErrorResponse(value)) return value;
    const isAnswer = typeof value.id === "number" && ("jsonrpc" in value || "result" in value || "error" in value);
    return isAnswer ? failing(Number(value.id), new Error("its answer is not a JSON-RPC 2.0 message")) : [];
  });
}

function unreadable(json: string, problem: string): JSONRPCMessage[] {
  const head = json.slice(0, EDGE_BYTES);
  const id = /"(?:result|error)"\s*:/.test(head) ? findId(head, json.slice(-EDGE_BYTES)) : null;
  return id === null ? [] : [failing(id, new Error(`its answer ${problem}`))];
}

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((member) => isDeeperThan(depth - 1, member));
}
