import { type Client, type Notification, ProtocolError, ProtocolErrorCode } from "@modelcontextprotocol/client";
import {
  canAnswer,
  type ClientCapabilities,
  dismiss,
  type Host,
  type InputRequest,
  type InputResponse,
  isAtLeast,
  isInputRequest,
} from "../host.ts";

interface Running {
  host: Host;
  isAsking: boolean;
}

/** A legacy server's request, until it is known whom it is for. */
interface Unplaced {
  request: InputRequest;
  give: (to: Host | undefined, waiting: Running[]) => void;
}

const KEY = "request";
/** A server asks for roots as it starts, before any host is here. If it cannot go on without them, it must not wait long. */
const ROOTS_MS = 5000;

/** The hosts at one connection. Brings them what the server sends without saying which request it is about. */
export class Hosts {
  /** Those that stay between requests, oldest first. */
  readonly attached = new Set<Host>();
  readonly #fallback: Host;
  readonly #running = new Set<Running>();
  readonly #unplaced = new Set<Unplaced>();
  #onIdle: (() => void) | undefined;

  /** `fallback` is asked what belongs to no request and no session. */
  constructor(client: Client, declared: ClientCapabilities, fallback: Host) {
    this.#fallback = fallback;
    // The SDK's own handlers would drop the members that it does not know, and fill in others.
    client.fallbackRequestHandler = async ({ method, params }, { mcpReq }) => {
      const request = { method, params };
      if (isInputRequest(request) && canAnswer(declared, request)) return this.#ask(request, mcpReq.signal);
      throw new ProtocolError(ProtocolErrorCode.MethodNotFound, `The client does not take this ${method}`);
    };
    client.setNotificationHandler("notifications/message", (notification) => this.#log(notification));
    client.setNotificationHandler("notifications/elicitation/complete", (notification) => {
      for (const host of this.#listeners()) if (host.session) host.notify(notification);
    });
  }

  attach(host: Host): void {
    this.attached.add(host);
    this.#place();
  }

  /** Makes a request for `host`, in the middle of which the server may turn to it. */
  async during<Result>(host: Host, request: () => Promise<Result>): Promise<Result> {
    const running = { host, isAsking: false };
    this.#running.add(running);
    this.#place();
    try {
      return await request();
    } finally {
      this.#running.delete(running);
      this.#place();
      if (this.#running.size === 0) this.#onIdle?.();
    }
  }

  async idle(): Promise<void> {
    if (this.#running.size > 0) await new Promise<void>((resolve) => (this.#onIdle = resolve));
  }

  async #ask(request: InputRequest, signal: AbortSignal): Promise<InputResponse> {
    const [host, waiting] = await new Promise<Parameters<Unplaced["give"]>>((resolve) => {
      const give: Unplaced["give"] = (...placed) => {
        this.#unplaced.delete(unplaced);
        resolve(placed);
      };
      const unplaced = { request, give };
      this.#unplaced.add(unplaced);
      signal.addEventListener("abort", () => give(undefined, []));
      if (request.method === "roots/list")
        setTimeout(() => this.#running.size > 0 && give(undefined, []), ROOTS_MS).unref();
      this.#place();
    });
    const requests = { [KEY]: request };
    const answered = host?.ask?.(requests, signal) ?? Promise.resolve(dismiss(requests));
    for (const running of waiting) running.host.onWait?.(answered);
    const response = (await answered.finally(() => waiting.forEach((running) => (running.isAsking = false))))[KEY];
    if (!response) throw new Error("The host gave no answer");
    return response;
  }

  #place(): void {
    if (this.#unplaced.size === 0) return;
    const running = [...this.#running];
    const session = [...this.attached].findLast(({ ask }) => ask);
    const able = (request: InputRequest): Host | undefined =>
      running.find(({ host }) => host.ask && canAnswer(host.capabilities, request))?.host;
    const [first] = running;
    const isOneHost = running.every(
      (one) => one === first || (one.host.session && one.host.session === first?.host.session),
    );

    for (const { request, give } of this.#unplaced) {
      // Roots are the same for every request, and a modern host can be asked for them only during one.
      const holder = request.method === "roots/list" ? (able(request) ?? session) : undefined;
      if (holder) give(holder, running);
      else if (request.method === "roots/list") continue;
      else if (!first) give(session ?? this.#fallback, []);
      else if (isOneHost && first.host.session) give(able(request) ?? first.host, running);
    }
    this.#placeByElimination(running);
  }

  /**
   * A request that has a question cannot end unanswered, so the question waits until only one is left. When several are
   * all waiting, none is guessed: their questions are dismissed.
   */
  #placeByElimination(running: Running[]): void {
    const questions = [...this.#unplaced].filter(({ request }) => request.method !== "roots/list");
    const candidates = running.length === 1 ? running : running.filter(({ isAsking }) => !isAsking);
    if (questions.length === 0 || questions.length < candidates.length) return;
    const only = candidates.length === 1 ? candidates[0] : undefined;
    if (only) only.isAsking = true;
    for (const { give } of questions) give(only?.host, only ? [only] : []);
  }

  #log(notification: Notification): void {
    const wanting = this.#listeners().filter(({ logLevel }) => isAtLeast(notification.params?.level, logLevel));
    // Several requests without a session may well be one host's, which wants each message once.
    const sessionless = wanting.find(({ session }) => !session);
    for (const host of wanting) if (host.session || host === sessionless) host.notify(notification);
  }

  /** Each session once: by a request if it has one running, so that the message arrives before that one's result. */
  #listeners(): Host[] {
    const hosts = [...this.attached, ...Array.from(this.#running, ({ host }) => host)];
    return [...new Map(hosts.map((host) => [host.session ?? host, host])).values()];
  }
}
