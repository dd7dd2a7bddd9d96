import { STATUS_CODES } from "node:http";
import { ProtocolError, SdkHttpError } from "@modelcontextprotocol/client";
import type { ChildTransport, Command } from "./child.ts";

// The SDK reports nearly every failure as a closed connection or a failed negotiation. These say what happened, and
// leave alone the errors that the server itself sent.

export function explainChild({ command, shell }: Command, { fate, stderr }: ChildTransport, error: unknown): unknown {
  if (error instanceof ProtocolError || !(error instanceof Error)) return error;
  const said = stderr.trim() === "" ? "" : `. Its error output ends:\n${stderr.trim()}`;
  // A whole command line may hold a token.
  const server = shell ? "The server" : `The server \`${command}\``;
  return new Error(`${server} ${fate ?? `failed: ${error.message}`}${said}`, { cause: error });
}

export function explainHttp(url: URL, error: unknown): unknown {
  if (error instanceof ProtocolError || !(error instanceof Error)) return error;
  // A query may hold a key.
  return new Error(`${url.origin}${url.pathname} ${httpFate(error)}`, { cause: error });
}

function httpFate(error: Error): string {
  if (error instanceof SdkHttpError) {
    const { status, text } = error.data;
    const body = typeof text === "string" ? text.replace(/\s+/g, " ").trim().slice(0, 300) : "";
    return `answered HTTP ${status} ${STATUS_CODES[status] ?? ""}${body && `: ${body}`}`;
  }
  if (error.cause instanceof Error) return httpFate(error.cause);
  return "code" in error && error.code === "ECONNREFUSED" ? "refused the connection" : `failed: ${error.message}`;
}
