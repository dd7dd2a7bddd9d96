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
  /** How many of the server's requests it is being asked. */
  asked: number;
}

/** A legacy server's request, until it is known whom it is for: a running request, or a host that has none. */
interface Unplaced {
  request: InputRequest;
  give: (to: Running | undefined) => void;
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
    const running = { host, asked: 0 };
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
    const to = await new Promise<Running | undefined>((resolve) => {
      const give: Unplaced["give"] = (placed) => {
        if (this.#unplaced.delete(unplaced) && placed) placed.asked++;
        resolve(placed);
      };
      const unplaced = { request, give };
      this.#unplaced.add(unplaced);
      signal.addEventListener("abort", () => give(undefined));
      if (isRoots(request)) setTimeout(() => this.#running.size > 0 && give(undefined), ROOTS_MS).unref();
      this.#place();
    });
    const requests = { [KEY]: request };
    try {
      const answered = to?.host.ask?.(requests, signal) ?? Promise.resolve(dismiss(requests));
      // It may be any of that host's requests that waits.
      for (const { host } of this.#running) if (to && isSameHost(host, to.host)) host.onWait?.(answered);
      const response = (await answered)[KEY];
      if (!response) throw new Error("The host gave no answer");
      return response;
    } finally {
      if (to) to.asked--;
    }
  }

  #place(): void {
    if (this.#unplaced.size === 0) return;
    const running = [...this.#running];
    const [first] = running;
    const isOneHost = first && running.every(({ host }) => isSameHost(host, first.host));
    const session = [...this.attached].findLast(({ ask }) => ask);

    for (const { request, give } of this.#unplaced) {
      const able = running.filter(({ host }) => host.ask && canAnswer(host.capabilities, request));
      if (isRoots(request)) {
        // They are the same for every request, and a modern host can be asked for them only during one.
        // One that already has a question may have dropped it.
        const free = able.findLast(({ host, asked }) => host.session !== undefined || asked === 0);
        const holder = free ?? (session ? { host: session, asked: 0 } : able.at(-1));
        if (holder) give(holder);
      } else if (!first) {
        give({ host: session ?? this.#fallback, asked: 0 });
      } else if (isOneHost) {
        give(able[0] ?? first);
      }
    }
    this.#placeByElimination(running);
  }

  /**
   * A request that has a question cannot end unanswered, so the question waits until only one is left. When several are
   * all waiting, none is guessed: their questions are dismissed.
   */
  #placeByElimination(running: Running[]): void {
    const questions = [...this.#unplaced].filter(({ request }) => !isRoots(request));
    const candidates = running.filter(({ asked }) => asked === 0);
    if (questions.length < candidates.length) return;
    for (const { give } of questions) give(candidates.length === 1 ? candidates[0] : undefined);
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

function isRoots({ method }: InputRequest): boolean {
  return method === "roots/list";
}

function isSameHost(one: Host, other: Host): boolean {
  return one === other || (one.session !== undefined && one.session === other.session);
}
