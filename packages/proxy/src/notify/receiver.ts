import { unescape } from "node:querystring";
import { codeOf } from "@hubward/core/internal";
import { HttpPool } from "@hubward/mcp/internal";
import type { Format, Message } from "./message.ts";

const TIMEOUT_MS = 15_000;
const LONGEST_PAUSE_MS = 10 * 60_000;

/** Why a message has not arrived. The URL is a secret, so no part of it is named, and nothing that the receiver said. */
export interface Undelivered {
  cause: string;
  /** The receiver wants no message at all for this long. */
  pauseMs?: number;
}

export class Receiver {
  readonly #pool: HttpPool;
  readonly #format: Format;
  readonly #headers: Record<string, string> = { "content-type": "application/json" };

  constructor(url: URL, format: Format) {
    this.#pool = new HttpPool(url);
    this.#format = format;
    const login = unescape(`${url.username}:${url.password}`);
    if (login !== ":") this.#headers.authorization = `Basic ${Buffer.from(login).toString("base64")}`;
  }

  async post(message: Message, stopped: AbortSignal): Promise<Undelivered | undefined> {
    const { body, headers: own } = this.#format(message);
    const controller = new AbortController();
    const abort = (): void => controller.abort();
    const timer = setTimeout(abort, TIMEOUT_MS);
    stopped.addEventListener("abort", abort);
    try {
      const headers = new Headers({ ...this.#headers, ...own });
      const reply = await this.#pool.request({ method: "POST", headers, body, signal: controller.signal });
      await reply.body.dump().catch(() => {});
      if (reply.statusCode < 300) return undefined;
      return { cause: `it answered HTTP ${reply.statusCode}`, pauseMs: pauseIn(reply.headers["retry-after"]) };
    } catch (error) {
      if (controller.signal.aborted) return { cause: "it did not answer in time" };
      const code = codeOf(error) ?? (error instanceof Error ? codeOf(error.cause) : undefined);
      return { cause: `it could not be reached${typeof code === "string" ? ` (${code})` : ""}` };
    } finally {
      clearTimeout(timer);
      stopped.removeEventListener("abort", abort);
    }
  }

  close(): Promise<void> {
    return this.#pool.close();
  }
}

/** `Retry-After` is seconds or a date. */
function pauseIn(header: string | string[] | undefined): number | undefined {
  const pauseMs = /^\d+$/.test(String(header)) ? Number(header) * 1000 : Date.parse(String(header)) - Date.now();
  return pauseMs > 0 ? Math.min(pauseMs, LONGEST_PAUSE_MS) : undefined;
}
