import { isObject, jsonMeter, type JsonObject, type NamedCall } from "@hubward/core/internal";
import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  ProtocolErrorCode,
  type RequestId,
  specTypeSchemas,
  type StandardSchemaV1,
  type StandardSchemaV1Sync,
} from "@modelcontextprotocol/server";
import { holdsOverflow, restoreBigIntegers } from "./big-integers.ts";
import { EDGE_BYTES, findId } from "./message-id.ts";

export const MAX_MESSAGE_BYTES = 16 * 1024 * 1024;
const MAX_BATCH = 100;

/** The JSON-RPC error that answers a message we will not serve. Its `id` is null when the message's is unknown. */
export class Refusal {
  readonly jsonrpc = "2.0";
  readonly id: RequestId | null;
  readonly error: { code: number; message: string };

  constructor(code: number, message: string, id: RequestId | null = null) {
    this.id = id;
    this.error = { code, message };
  }
}

export function tooLarge(id: RequestId | null = null): Refusal {
  const limit = `${MAX_MESSAGE_BYTES / 1024 / 1024} MiB`;
  return new Refusal(ProtocolErrorCode.InvalidRequest, `The message is larger than the limit of ${limit}`, id);
}

/**
 * Reads one message, or a batch of them (revision 2025-03-26 has those). The SDK would drop bad JSON unanswered on
 * stdio, and knows no limit on depth.
 */
export function readMessage(bytes: Uint8Array): JSONRPCMessage | JSONRPCMessage[] | Refusal {
  let value: unknown;
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    const excess = jsonMeter()(text);
    if (excess) {
      const id = findId(text.slice(0, EDGE_BYTES), text.slice(-EDGE_BYTES));
      return new Refusal(ProtocolErrorCode.InvalidRequest, `The message ${excess}`, id);
    }
    value = JSON.parse(text);
    restoreBigIntegers(value, text);
  } catch (error) {
    const cause = error instanceof SyntaxError ? `JSON: ${error.message}` : "UTF-8";
    return new Refusal(ProtocolErrorCode.ParseError, `The message is not valid ${cause}`);
  }
  return Array.isArray(value) ? checkBatch(value) : check(value);
}

function checkBatch(values: unknown[]): JSONRPCMessage[] | Refusal {
  if (values.length === 0 || values.length > MAX_BATCH) {
    return new Refusal(ProtocolErrorCode.InvalidRequest, `A batch must hold from 1 to ${MAX_BATCH} messages`);
  }
  const messages: JSONRPCMessage[] = [];
  for (const [index, message] of values.map(check).entries()) {
    if (message instanceof Refusal) {
      return new Refusal(message.error.code, `The batch was not run. At index ${index}: ${message.error.message}`);
    }
    messages.push(message);
  }
  return messages;
}

/** The SDK checks these too, but its message is a dump of its validator's state. */
const REQUESTS = new Map<unknown, StandardSchemaV1Sync>([
  ["initialize", specTypeSchemas.InitializeRequest],
  ["tools/list", specTypeSchemas.ListToolsRequest],
  ["tools/call", specTypeSchemas.CallToolRequest],
]);

function check(value: unknown): JSONRPCMessage | Refusal {
  if (!isObject(value)) return new Refusal(ProtocolErrorCode.InvalidRequest, "A JSON-RPC message must be an object");
  const isResponse = !("method" in value) && ("result" in value || "error" in value);
  // A response's id is one of ours, so an error must not echo it.
  const id = !isResponse && (typeof value.id === "string" || typeof value.id === "number") ? value.id : null;
  if (holdsOverflow(value))
    return new Refusal(ProtocolErrorCode.InvalidRequest, "The message holds a number too large for a 64-bit float", id);

  const params =
    id === null || isModernInitialize(value) ? undefined : REQUESTS.get(value.method)?.["~standard"].validate(value);
  if (params?.issues) {
    const problem = `Invalid params for ${String(value.method)}: ${describeIssues(params.issues)}`;
    return new Refusal(ProtocolErrorCode.InvalidParams, problem, id);
  }

  const { JSONRPCErrorResponse, JSONRPCNotification, JSONRPCRequest, JSONRPCResultResponse } = specTypeSchemas;
  const response = "error" in value ? JSONRPCErrorResponse : JSONRPCResultResponse;
  const call = "id" in value ? JSONRPCRequest : JSONRPCNotification;
  const frame = (isResponse ? response : call)["~standard"].validate(value);
  if (!frame.issues) return frame.value;
  return new Refusal(
    ProtocolErrorCode.InvalidRequest,
    `Not a JSON-RPC 2.0 message: ${describeIssues(frame.issues)}`,
    id,
  );
}

/** The modern era has no such method, and the answer must say that, whatever the params. */
function isModernInitialize({ method, params }: JsonObject): boolean {
  return (
    method === "initialize" && isObject(params) && isObject(params._meta) && PROTOCOL_VERSION_META_KEY in params._meta
  );
}

export function describeIssues(issues: readonly StandardSchemaV1.Issue[]): string {
  return issues
    .slice(0, 5)
    .map(({ path = [], message }) => {
      const place = path.map((step) => String(typeof step === "object" ? step.key : step)).join(".");
      return (place === "" ? message : `\`${place}\`: ${message}`).slice(0, 200);
    })
    .join("; ");
}

export function isRequest(message: JSONRPCMessage): message is JSONRPCRequest {
  return "method" in message && "id" in message;
}

export function toolCallIn(message: JSONRPCMessage): NamedCall | undefined {
  if (!("method" in message) || message.method !== "tools/call") return undefined;
  const { name, arguments: args } = message.params ?? {};
  return { name: String(name), arguments: isObject(args) ? args : {} };
}

/** The request that `message` cancels, if it is a cancellation. */
export function cancelledId(message: JSONRPCMessage): RequestId | undefined {
  const id = "method" in message && message.method === "notifications/cancelled" && message.params?.requestId;
  return typeof id === "string" || typeof id === "number" ? id : undefined;
}
