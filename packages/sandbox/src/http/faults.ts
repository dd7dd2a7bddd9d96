import { STATUS_CODES } from "node:http";
import { bytes, refused } from "../rest/reply.ts";
import { Refusal } from "../world/refusal.ts";
import { encode, type Request, type Response } from "./exchange.ts";
import type { JournalEntry } from "./journal.ts";

/** Which requests go wrong, and how. With no `method`, `route` or `when`, it strikes every request. */
export interface Fault {
  method?: string;
  /** A route's template, as the journal shows it. */
  route?: string;
  when?: (request: JournalEntry) => boolean;
  /** How many requests it strikes. By default all. */
  times?: number;

  /** Milliseconds to wait first. */
  delay?: number;
  /** Holds the request until this settles, for a race that does not depend on the clock. */
  until?: Promise<unknown>;
  /** Answers with this status. */
  status?: number;
  /** Answers with this body: a string as it is, anything else as JSON. By default an error in GitHub's form. */
  body?: unknown;
  /** Laid over the reply's headers. On their own, over those of the real reply. */
  headers?: Record<string, string>;
  /** Answers with an HTML error page, as a gateway would. The status is 502 unless given. */
  html?: boolean;
  /** Answers 200 with these `errors` and no data. */
  graphqlErrors?: { message: string; type?: string; path?: (string | number)[] }[];
  /**
   * `cut` breaks off halfway through the body, `trickle` sends it twenty bytes a second, `hang` never answers, and
   * `reset` drops the connection unanswered.
   */
  connection?: "cut" | "trickle" | "hang" | "reset";
  /** Answers with what this makes of the real reply's JSON. Other replies, and errors, pass as they are. */
  rewrite?: (json: unknown, request: Request, status: number) => unknown;
  /** Carries the request out although its real reply is lost. Otherwise a request whose reply is lost does nothing. */
  applied?: boolean;
}

export class Faults {
  readonly #active = new Set<{ fault: Fault; left: number }>();

  add(fault: Fault): () => void {
    const armed = { fault, left: fault.times ?? Infinity };
    this.#active.add(armed);
    return () => void this.#active.delete(armed);
  }

  clear(): void {
    this.#active.clear();
  }

  /** Plain delays add up. Of the other faults the earliest strikes, so that several play out in order. */
  strike(request: JournalEntry): { delay: number; holds: Promise<unknown>[]; fault: Fault | undefined } {
    let delay = 0;
    const holds: Promise<unknown>[] = [];
    let struck: Fault | undefined;
    for (const armed of this.#active) {
      const { fault } = armed;
      if (armed.left <= 0 || (struck && altersReply(fault)) || !matches(fault, request)) continue;
      armed.left -= 1;
      delay += fault.delay ?? 0;
      if (fault.until) holds.push(fault.until);
      if (altersReply(fault)) struck = fault;
    }
    return { delay, holds, fault: struck };
  }
}

/** What the client gets in place of the reply that `carryOut` would give: nothing, if the connection fails first. */
export function forge(fault: Fault, request: Request, carryOut: () => Response): Response | undefined {
  const unanswered = fault.connection === "hang" || fault.connection === "reset";
  const substitute = substituteFor(fault);
  const real = fault.applied || !(unanswered || substitute) ? carryOut() : undefined;
  const response = unanswered ? undefined : (substitute ?? (real && rewritten(real, request, fault)));
  const headers = Object.fromEntries(new Headers(fault.headers));
  return response && { ...response, headers: { ...response.headers, ...headers } };
}

function rewritten(real: Response, request: Request, { rewrite }: Fault): Response {
  if (!rewrite || real.status >= 300 || !real.headers["content-type"]?.startsWith("application/json")) return real;
  const json = rewrite(JSON.parse(real.body.toString()), request, real.status);
  return { ...real, body: Buffer.from(JSON.stringify(json)) };
}

function substituteFor({ status, body, html, graphqlErrors }: Fault): Response | undefined {
  if (graphqlErrors) return encode({ status: status ?? 200, json: { data: null, errors: graphqlErrors } });
  if (html) {
    const title = STATUS_CODES[status ?? 502];
    const page = `<!DOCTYPE html>\n<html><head><title>${title}</title></head><body><h1>${title}</h1></body></html>\n`;
    return encode({ ...bytes(page, "text/html; charset=utf-8"), status: status ?? 502 });
  }
  if (typeof body === "string") return encode({ ...bytes(body, "text/plain; charset=utf-8"), status: status ?? 200 });
  if (body !== undefined) return encode({ status: status ?? 200, json: body });
  return status === undefined ? undefined : encode(refused(new Refusal(status, STATUS_CODES[status] ?? "Error")));
}

function matches({ method, route, when }: Fault, request: JournalEntry): boolean {
  return (
    (method === undefined || method.toUpperCase() === request.method) &&
    (route === undefined || route === request.route) &&
    (when?.(request) ?? true)
  );
}

function altersReply({ status, body, headers, html, graphqlErrors, connection, rewrite }: Fault): boolean {
  return [status, body, headers, html, graphqlErrors, connection, rewrite].some((effect) => effect !== undefined);
}
