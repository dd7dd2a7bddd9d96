import type { CallOptions, Connection, ConnectOptions } from "./client/connect.ts";
import type { Target } from "./client/handshake.ts";
import type { Reply } from "./client/questions.ts";
import type { HttpHandle, HttpOptions, Opened } from "./http/serve.ts";

export type { Attachment, ClientCapabilities, Host, Relay } from "./host.ts";
export type {
  Completion,
  CompletionRequest,
  Library,
  Prompt,
  Prompts,
  Resource,
  ResourceRequest,
  ResourceResult,
  ResourceTemplate,
  Sent,
  Skill,
} from "./library.ts";
export type { Answer, CallToolResult, ListName, PrimitiveField, Question, Service, Tool, ToolCall } from "./service.ts";
export { UnknownTool } from "./service.ts";
export { serveStdio } from "./stdio/serve.ts";
export type { CallOptions, Connection, ConnectOptions, HttpHandle, HttpOptions, Opened, Reply, Target };

// HTTP and the client load on first use, so that a stdio server starts without them.

/** Serves Streamable HTTP to clients of every revision. */
export async function serveHttp(options: HttpOptions): Promise<HttpHandle> {
  return (await import("./http/serve.ts")).serveHttp(options);
}

/** Connects to any MCP server, or rejects with the reason in plain words. */
export async function connect(target: Target, options?: ConnectOptions): Promise<Connection> {
  return (await import("./client/connect.ts")).connect(target, options);
}
