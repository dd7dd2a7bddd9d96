import { type JSONRPCMessage, SdkErrorCode, SdkHttpError } from "@modelcontextprotocol/client";
import { createParser } from "eventsource-parser";
import { MAX_MESSAGE_BYTES } from "../message.ts";
import { readFrame, TOO_LARGE } from "./frames.ts";
import type { Reply } from "./http-pool.ts";

/** Where an event stream can be taken up again. */
export interface Bookmark {
  lastEventId?: string;
  retryMs?: number;
}

export function isEventStream({ statusCode, headers }: Reply): boolean {
  return statusCode === 200 && /^text\/event-stream/i.test(String(headers["content-type"]));
}

/** Reads a stream until it ends or breaks, which are the same to its reader. Throws for an event past the limit. */
export async function readEvents(
  { body }: Reply,
  bookmark: Bookmark,
  deliver: (message: JSONRPCMessage) => void,
): Promise<void> {
  let isTooLarge = false;
  const parser = createParser({
    maxBufferSize: MAX_MESSAGE_BYTES,
    onError: ({ type }) => void (isTooLarge ||= type === "max-buffer-size-exceeded"),
    onRetry: (retryMs) => void (bookmark.retryMs = retryMs),
    onEvent({ id, event = "message", data }) {
      bookmark.lastEventId = id || bookmark.lastEventId;
      if (event === "message" && data !== "") readFrame(data).forEach(deliver);
    },
  });
  const decoder = new TextDecoder();
  const chunks: AsyncIterable<Buffer> = body;
  try {
    for await (const chunk of chunks) {
      parser.feed(decoder.decode(chunk, { stream: true }));
      if (isTooLarge) break;
    }
  } catch {
    // What has arrived decides what happens next.
  }
  if (isTooLarge) throw new Error(TOO_LARGE);
}

export async function readText({ body }: Reply): Promise<string> {
  const stream: AsyncIterable<Buffer> = body;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > MAX_MESSAGE_BYTES) throw new Error(TOO_LARGE);
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** In the SDK's own class, by which its probe for the modern era goes. */
export function statusError({ statusCode: status }: Reply, text: string): SdkHttpError {
  return new SdkHttpError(SdkErrorCode.ClientHttpNotImplemented, `HTTP ${status}`, { status, statusText: "", text });
}

/** The specification says 404. Servers that follow the SDK's examples say 400. */
export function isSessionGone(error: unknown): boolean {
  if (!(error instanceof SdkHttpError)) return false;
  return error.data.status === 404 || (error.data.status === 400 && /session/i.test(String(error.data.text)));
}
