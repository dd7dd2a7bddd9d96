import { STATUS_CODES } from "node:http";
import { codeOf, messageOf } from "@hubward/core/internal";
import { ProtocolError, SdkError, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { NotSent } from "../not-sent.ts";
import type { ChildTransport, Command } from "./child.ts";

// The SDK reports nearly every failure as a closed connection or a failed negotiation. These say what happened, and
// leave alone the errors that the server itself sent.

/** A gateway may answer so after it has passed the request on. */
const GAVE_UP = [408, 499];

export function explainChild({ command, shell }: Command, { fate, stderr }: ChildTransport, error: unknown): unknown {
  if (error instanceof ProtocolError || !(error instanceof Error)) return error;
  const said = stderr.trim() === "" ? "" : `. Its error output ends:\n${stderr.trim()}`;
  // A whole command line may hold a token.
  const server = shell ? "The server" : `The server \`${command}\``;
  return reworded(error, `${server} ${fate ?? `failed: ${describe(error)}`}${said}`);
}

export function explainHttp(url: URL, error: unknown): unknown {
  if (error instanceof ProtocolError || !(error instanceof Error)) return error;
  // A query may hold a key.
  return reworded(error, `${url.origin}${url.pathname} ${httpFate(error)}`);
}

function reworded(cause: Error, message: string): Error {
  const isTurnedAway = cause instanceof SdkHttpError && cause.data.status < 500 && !GAVE_UP.includes(cause.data.status);
  return new (isTurnedAway || cause instanceof NotSent ? NotSent : Error)(message, { cause });
}

function httpFate(error: Error): string {
  if (error instanceof SdkHttpError) {
    const { status, text } = error.data;
    const body = typeof text === "string" ? text.replace(/\s+/g, " ").trim().slice(0, 300) : "";
    return `answered HTTP ${status} ${STATUS_CODES[status] ?? ""}${body && `: ${body}`}`;
  }
  if (error.cause instanceof Error) return httpFate(error.cause);
  return codeOf(error) === "ECONNREFUSED" ? "refused the connection" : `failed: ${describe(error)}`;
}

/** For a result that breaks the protocol, the SDK's message is a dump of its validator's state. */
function describe(error: Error): string {
  const isDump = error instanceof SdkError && error.code === SdkErrorCode.InvalidResult;
  return isDump ? error.message.replace(/\s+/g, " ").slice(0, 300) : messageOf(error);
}
