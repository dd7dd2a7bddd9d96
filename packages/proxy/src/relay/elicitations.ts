import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { CONSENT_MS, noOpenQuestion } from "@hubward/changes";
import { digest } from "@hubward/core/internal";
import type { CallOptions, CallToolResult, Question, Reply, ToolCall } from "@hubward/mcp";

const PREFIX = "relay:";
const WITHDRAWAL_MS = 5000;

/** A running call's way back to its host. */
export type HostChannel = Required<Pick<CallOptions, "signal" | "onQuestion">> & Pick<CallOptions, "onProgress">;

interface RunningCall {
  /** Of the request, which comes again with each answer. */
  key: string;
  done: Promise<CallToolResult>;
  /** Not the request's own signal, which also aborts when an exchange ends normally. */
  controller: AbortController;
  /** The request that is waiting for this call, while one is. */
  waiting?: { request: ToolCall; ask: (question: Question) => void };
}

interface Pending {
  running: RunningCall;
  reply: (reply: Reply) => void;
}

/** Holds one caller's calls open at the server while their questions are with the host, whatever era either speaks. */
export class PendingElicitations {
  readonly #pending = new Map<string, Pending>();

  /** The result of `work`, or else its first question. */
  run(request: ToolCall, work: (channel: HostChannel) => Promise<CallToolResult>): Promise<CallToolResult | Question> {
    const controller = new AbortController();
    const channel: HostChannel = {
      signal: controller.signal,
      onQuestion: request.canAsk && ((ask) => this.#relay(running, request, ask)),
      onProgress: request.onProgress && ((progress) => running.waiting?.request.onProgress?.(progress)),
    };
    const running: RunningCall = { key: "", controller, done: Promise.resolve(channel).then(work) };
    return attend(running, request);
  }

  /** Hands the request's answer to the call that asked, if it answers a question of the server's. */
  resume(request: ToolCall): Promise<CallToolResult | Question> | undefined {
    const { state, action = "cancel", content = {} } = request.answer ?? {};
    if (!state?.startsWith(PREFIX)) return undefined;
    const pending = this.#pending.get(state);
    if (pending?.running.key !== keyOf(request)) throw noOpenQuestion();
    pending.reply(action === "accept" ? { action, content: formValues(content) } : { action });
    return attend(pending.running, request);
  }

  /** A host that asks the same again has dropped the first question, whose call would stand in the way. */
  async withdraw(request: ToolCall): Promise<void> {
    for (const { running, reply } of this.#pending.values()) {
      if (running.key !== keyOf(request)) continue;
      reply({ action: "cancel" });
      await Promise.race([running.done, delay(WITHDRAWAL_MS, undefined, { ref: false })]);
    }
  }

  #relay(running: RunningCall, request: ToolCall, ask: Question["ask"]): Reply | Promise<Reply> {
    const { waiting } = running;
    if (!waiting) return { action: "cancel" };
    const state = PREFIX + randomBytes(24).toString("base64url");
    running.key = keyOf(request);
    return new Promise((resolve) => {
      const reply = (answer: Reply): void => {
        clearTimeout(timer);
        this.#pending.delete(state);
        resolve(answer);
      };
      const timer = setTimeout(reply, CONSENT_MS, { action: "cancel" }).unref();
      this.#pending.set(state, { running, reply });
      waiting.ask({ ask, state });
    });
  }
}

async function attend(running: RunningCall, request: ToolCall): Promise<CallToolResult | Question> {
  const abort = (): void => running.controller.abort(request.signal.reason);
  if (request.signal.aborted) abort();
  request.signal.addEventListener("abort", abort);
  try {
    return await Promise.race([running.done, new Promise<Question>((ask) => (running.waiting = { request, ask }))]);
  } finally {
    running.waiting = undefined;
    request.signal.removeEventListener("abort", abort);
  }
}

function keyOf({ name, arguments: args }: ToolCall): string {
  return digest([name, args]);
}

/** A form's fields hold nothing else, and the client's word for that is unchecked. */
function formValues(content: Record<string, unknown>): Reply["content"] {
  const isValue = (entry: [string, unknown]): entry is [string, string | number | boolean | string[]] =>
    Array.isArray(entry[1]) ? entry[1].every((item) => typeof item === "string") : typeof entry[1] !== "object";
  return Object.fromEntries(Object.entries(content).filter(isValue));
}
