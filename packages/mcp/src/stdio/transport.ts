import type { Readable, Writable } from "node:stream";
import { stringifyJson } from "@hubward/core/internal";
import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  ProtocolErrorCode,
  type RequestId,
  type Transport,
} from "@modelcontextprotocol/server";
import { isListen } from "../listening.ts";
import { cancelledId, isRequest, readMessage, Refusal, tooLarge } from "../message.ts";
import { LineReader } from "./lines.ts";

/** Sees each message that is understood or sent. */
export type Observer = (direction: "received" | "sent", message: object) => void;

/** Requests that came in one batch are answered in one. */
interface Batch {
  open: number;
  replies: JSONRPCMessage[];
}

/**
 * Stands in for the SDK's stdio transport, which hangs up on an oversized message, leaves a malformed one unanswered
 * and abandons running calls when the input ends.
 */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void;
  onclose?: () => void;
  /** Called when the client has gone: its input ended and every request is answered, or it stopped reading. */
  onfinish?: () => void;
  /** Called when the input has ended, though requests may be running. */
  onend?: () => void;
  ontraffic?: Observer;
  /** Prepares a `subscriptions/listen` before it is served. What it resolves to is called when the client cancels that. */
  onlisten?: (request: JSONRPCRequest) => Promise<() => void>;

  readonly #input: Readable;
  readonly #output: Writable;
  readonly #lines = new LineReader(
    (line) => this.#receive(readMessage(line)),
    (id) => this.#receive(tooLarge(id)),
  );
  readonly #running = new Map<unknown, Batch | undefined>();
  readonly #questions = new Map<RequestId | undefined, JSONRPCRequest>();
  readonly #listens = new Map<unknown, Promise<() => void>>();
  #ended = false;
  #closed = false;

  constructor(input: Readable, output: Writable) {
    this.#input = input;
    this.#output = output;
  }

  async start(): Promise<void> {
    this.#input.on("data", this.#onData).on("end", this.#onEnd).on("error", this.#onEnd);
    this.#output.on("error", () => this.onfinish?.());
    if (this.#input.readableEnded) this.#onEnd();
  }

  async send(message: JSONRPCMessage): Promise<void> {
    if (isRequest(message)) {
      if (this.#ended) return this.#dismiss(message);
      this.#questions.set(message.id, message);
    }
    if ("method" in message) return this.#write(message);
    return this.#settle(message.id, message);
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#input.off("data", this.#onData).pause();
    for (const listening of this.#listens.values()) void listening.then((end) => end());
    this.onclose?.();
  }

  readonly #onData = (chunk: Buffer): void => this.#lines.write(chunk);

  readonly #onEnd = (): void => {
    this.#lines.endLine();
    this.#ended = true;
    for (const question of this.#questions.values()) this.#dismiss(question);
    this.onend?.();
    this.#finishIfIdle();
  };

  #receive(received: JSONRPCMessage | JSONRPCMessage[] | Refusal): void {
    if (received instanceof Refusal) return void this.#write(received);
    this.ontraffic?.("received", received);
    const messages = [received].flat();
    // A subscription stays open for as long as the connection, so nothing waits for its answer.
    const requests = messages.filter(isRequest).filter((request) => !isListen(request));
    const ids = new Set(requests.map(({ id }) => id));
    const batch = Array.isArray(received) ? { open: ids.size, replies: [] } : undefined;
    for (const id of ids) this.#running.set(id, batch);
    for (const message of messages) {
      if (!("method" in message)) this.#questions.delete(message.id);
      this.#deliver(message);
      if (this.#running.has(cancelledId(message))) void this.#settle(cancelledId(message));
    }
  }

  #deliver(message: JSONRPCMessage): void {
    const cancelled = this.#listens.get(cancelledId(message));
    if (cancelled) {
      this.#listens.delete(cancelledId(message));
      void cancelled.then((end) => (end(), this.onmessage?.(message)));
    } else if (this.onlisten && isRequest(message) && isListen(message)) {
      this.#listens.set(
        message.id,
        this.onlisten(message).finally(() => this.onmessage?.(message)),
      );
    } else {
      this.onmessage?.(message);
    }
  }

  /** Ends a request, with its reply or, once it is cancelled, without. */
  async #settle(id: RequestId | undefined, reply?: JSONRPCMessage): Promise<void> {
    const batch = this.#running.get(id);
    this.#running.delete(id);
    if (batch === undefined) {
      if (reply) await this.#write(reply);
    } else {
      if (reply) batch.replies.push(reply);
      if (--batch.open === 0 && batch.replies.length > 0) await this.#write(batch.replies);
    }
    this.#finishIfIdle();
  }

  /** Nobody is left to answer a question, which is what `cancel` means. */
  #dismiss({ id, method }: JSONRPCRequest): void {
    const error = { code: ProtocolErrorCode.InternalError, message: "The client has gone" };
    this.onmessage?.({
      jsonrpc: "2.0",
      id,
      ...(method === "elicitation/create" ? { result: { action: "cancel" } } : { error }),
    });
  }

  #finishIfIdle(): void {
    // An empty write calls back once all earlier ones have left, so that exiting then cuts no answer short.
    if (this.#ended && this.#running.size === 0) this.#output.write("", () => this.onfinish?.());
  }

  #write(message: JSONRPCMessage | JSONRPCMessage[] | Refusal): Promise<void> {
    this.ontraffic?.("sent", message);
    return new Promise((resolve) => this.#output.write(`${stringifyJson(message)}\n`, () => resolve()));
  }
}
