import { randomBytes } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { noOpenQuestion } from "@hubward/changes";
import { digest, Failure } from "@hubward/core/internal";
import type { Answer, CallOptions, CallToolResult, Host, Question, ToolCall } from "@hubward/mcp";
import {
  ANSWER_MS,
  dismiss,
  type InputRequests,
  type InputResponses,
  responsesIn,
  toQuestion,
} from "@hubward/mcp/internal";
import type { Courier, Sender } from "./courier.ts";
import { fromSettled, type Settled, toSettled } from "./portable.ts";
import { metaForServer } from "./results.ts";

const PREFIX = "relay:";
const WITHDRAWAL_MS = 5000;

/** A running call's way back to its host, and what the host has sent along. */
export type HostChannel = Pick<CallOptions, "host" | "meta" | "onProgress"> & { signal: AbortSignal };

/** A request that waits for a call, at this replica or at another. */
type Attendant = Sender & Pick<ToolCall, "host">;

/** An answer, and the request that it came with. */
interface Answered {
  key: string;
  answer: Answer;
}

interface RunningCall<Result> {
  /** Of the request, which comes again with each answer. */
  key: string;
  done: Promise<Result>;
  /** Not the request's own signal, which also aborts when an exchange ends normally. */
  controller: AbortController;
  /** The request that is waiting for this call, while one is. */
  waiting?: { request: Attendant; ask: (question: Question) => void };
  /** The questions that are unanswered, by their states. The host has only the first. */
  open: Map<string, Question>;
}

interface Pending<Result> {
  running: RunningCall<Result>;
  requests: InputRequests;
  reply: (responses?: InputResponses) => void;
}

/**
 * Holds one caller's calls open at the server while its requests are with a host that must end a call to be asked. An
 * answer that comes to another replica is carried here, and the result back.
 */
export class PendingElicitations<Result = CallToolResult> {
  readonly #pending = new Map<string, Pending<Result>>();
  readonly #courier: Courier | undefined;

  /** A caller who can reach only this process needs no `courier`. */
  constructor(courier: Courier | undefined) {
    this.#courier = courier;
  }

  /** The result of `work`, or else its first question. */
  run(request: ToolCall, work: (channel: HostChannel) => Promise<Result>): Promise<Result | Question> {
    const given = request.host ?? { capabilities: { elicitation: {} }, notify() {} };
    const host: Host = {
      ...(request.canAsk ? given : withoutForms(given)),
      notify: (notification) => running.waiting?.request.host?.notify(notification),
      ask: given.ask ?? ((requests) => this.#hold(running, request, requests)),
    };
    const controller = new AbortController();
    const channel: HostChannel = {
      host,
      meta: metaForServer(request.meta),
      signal: controller.signal,
      onProgress: request.onProgress && ((progress) => running.waiting?.request.onProgress?.(progress)),
    };
    const running: RunningCall<Result> = {
      key: "",
      controller,
      open: new Map(),
      done: Promise.resolve(channel).then(work),
    };
    return attend(running, request);
  }

  /** Hands the request's answer to the call that asked, if it answers a question of the server's. */
  resume(request: ToolCall): Promise<Result | Question> | undefined {
    const { answer } = request;
    if (!answer?.state?.startsWith(PREFIX)) return undefined;
    const answered = { key: keyOf(request), answer };
    return this.#pending.has(answer.state)
      ? this.#answer(answer.state, answered, request)
      : this.#forward(answer.state, answered, request);
  }

  /** A host that asks the same again has dropped the first question, whose call would stand in the way. */
  async withdraw(request: ToolCall): Promise<void> {
    if (this.#pending.size > 0) await this.#withdraw(keyOf(request));
  }

  /** The same at any other replica, and says whether one had such a call. */
  async withdrawElsewhere(request: ToolCall): Promise<boolean> {
    const signal = AbortSignal.timeout(WITHDRAWAL_MS);
    return typeof (await this.#courier?.send(keyOf(request), null, { signal })) === "object";
  }

  async #answer(state: string, { key, answer }: Answered, attendant: Attendant): Promise<Result | Question> {
    const pending = this.#pending.get(state);
    if (pending?.running.key !== key) throw noOpenQuestion();
    pending.reply(responsesIn(answer, pending.requests));
    return attend(pending.running, attendant);
  }

  async #forward(state: string, answered: Answered, sender: Sender): Promise<Result | Question> {
    const delivery = (await this.#courier?.send<Settled<Result | Question>>(state, answered, sender)) ?? "nobody";
    if (delivery === "nobody") throw noOpenQuestion();
    if (delivery !== "lost") return fromSettled(delivery.reply);
    throw new Failure("outcome_unknown", "The replica that asked has taken the answer, and has given no result.", {
      hint: "The call may have run. Repeat it unchanged: a write is never sent twice unchecked.",
    });
  }

  /** Takes a question's answer, or its withdrawal, from other replicas until the returned function is called. */
  async #listen(state: string, key: string): Promise<() => void> {
    const stops = await Promise.all([
      this.#courier?.listen(state, (answered: Answered, sender) =>
        toSettled(() => this.#answer(state, answered, sender)),
      ),
      this.#courier?.listen(key, () => this.#withdraw(key).then(() => null)),
    ]);
    return () => stops.forEach((stop) => stop?.());
  }

  async #withdraw(key: string): Promise<void> {
    for (const { running, reply } of this.#pending.values()) {
      if (running.key !== key) continue;
      reply();
      await Promise.race([running.done.catch(() => {}), delay(WITHDRAWAL_MS, undefined, { ref: false })]);
    }
  }

  async #hold(running: RunningCall<Result>, request: ToolCall, requests: InputRequests): Promise<InputResponses> {
    const state = PREFIX + randomBytes(24).toString("base64url");
    const question = toQuestion(requests, state);
    running.key = keyOf(request);
    const stopListening = await this.#listen(state, running.key);
    const responses = await new Promise<InputResponses | undefined>((resolve) => {
      // The host has dropped this call's last question.
      if (!running.waiting && running.open.size === 0) return resolve(undefined);
      const reply: Pending<Result>["reply"] = (given) => {
        clearTimeout(timer);
        this.#pending.delete(state);
        running.open.delete(state);
        resolve(given);
      };
      const timer = setTimeout(reply, ANSWER_MS).unref();
      this.#pending.set(state, { running, requests, reply });
      running.open.set(state, question);
      running.waiting?.ask(question);
    });
    stopListening();
    return responses ?? dismiss(requests);
  }
}

export function withoutForms(host: Host): Host {
  const { elicitation, ...rest } = host.capabilities;
  return { ...host, capabilities: { ...rest, ...(elicitation?.url && { elicitation: { url: elicitation.url } }) } };
}

async function attend<Result>(running: RunningCall<Result>, request: Attendant): Promise<Result | Question> {
  const [next] = running.open.values();
  if (next) return next;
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
