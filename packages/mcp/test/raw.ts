/** JSON-RPC as it is on the wire, for what no SDK client would send. */

export function request(id: number | string, method: string, params?: object): object {
  return { jsonrpc: "2.0", id, method, params };
}

export function initialize(protocolVersion: string, capabilities: object = {}): object {
  return request("init", "initialize", { protocolVersion, capabilities, clientInfo: { name: "raw", version: "1" } });
}

export function call(id: number | string, name: string, args: object = {}, extra: object = {}): object {
  return request(id, "tools/call", { name, arguments: args, ...extra });
}

/** The members that make a request a modern one. */
export function modern(capabilities: object = {}): object {
  return {
    _meta: {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": capabilities,
    },
  };
}

/** A call whose whole message is nested `depth` deep. */
export function nested(id: number, depth: number): string {
  const value = "[".repeat(depth - 3) + "]".repeat(depth - 3);
  return JSON.stringify(call(id, "echo", { value: "?" })).replace('"?"', value);
}

/** A call whose whole message is `size` bytes. */
export function sized(id: number, size: number): string {
  const empty = JSON.stringify(call(id, "ask", { pad: "" }));
  return empty.replace('""', `"${"x".repeat(size - empty.length)}"`);
}

export const LIMIT = 16 * 1024 * 1024;

/** Each with the id, code and words of its refusal. */
export const MALFORMED: [what: string, message: string | Buffer, id: number | null, code: number, words: RegExp][] = [
  ["bad JSON", '{"jsonrpc":', null, -32700, /not valid JSON/],
  ["bad UTF-8", Buffer.from('{"title":"caf\xe9"}', "latin1"), null, -32700, /not valid UTF-8/],
  ["a bare value", "42", null, -32600, /must be an object/],
  ["no version", '{"id":7,"method":"ping"}', 7, -32600, /`jsonrpc`/],
  ["no method", '{"jsonrpc":"2.0","id":7}', 7, -32600, /`method`/],
  ["a null id", '{"jsonrpc":"2.0","id":null,"method":"ping"}', null, -32600, /`id`/],
  ["a broken response", '{"jsonrpc":"2.0","id":7,"result":5}', null, -32600, /`result`/],
  ["an empty batch", "[]", null, -32600, /batch/],
  ["a broken batch", JSON.stringify([call(7, "echo"), 5]), null, -32600, /not run. At index 1/],
  ["no tool name", JSON.stringify(request(7, "tools/call", {})), 7, -32602, /`params.name`/],
  ["a list of arguments", JSON.stringify(call(7, "echo", [])), 7, -32602, /`params.arguments`/],
  ["a bad handshake", JSON.stringify(request(7, "initialize", {})), 7, -32602, /`params.protocolVersion`/],
  ["65 levels", nested(7, 65), 7, -32600, /64 levels/],
  ["a million levels", nested(7, 1e6), 7, -32600, /64 levels/],
];
