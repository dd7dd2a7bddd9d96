import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { finished } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { REST_ROOT } from "../world/urls.ts";
import type { Api } from "./api.ts";
import type { Exchange, Request, Response } from "./exchange.ts";
import { type Fault, type Faults, forge } from "./faults.ts";
import type { Journal } from "./journal.ts";

const TRICKLE_MS = 50;

interface Parts {
  api: Api;
  journal: Journal;
  faults: Faults;
  observe: ((exchange: Exchange) => void) | undefined;
}

/** Takes each request from its socket, past the journal and the faults, to the API and back. */
export function serve({ api, journal, faults, observe }: Parts): RequestListener {
  async function answer(incoming: IncomingMessage, outgoing: ServerResponse): Promise<void> {
    const request = await receive(incoming).catch(() => undefined);
    if (!request) return void outgoing.destroy();

    const { entry, carryOut, leave } = await api(request);
    finished(outgoing, leave);
    journal.add(entry);
    const { delay, holds, fault } = faults.strike(entry);
    if (holds.length > 0) await Promise.allSettled(holds);
    if (delay > 0) await sleep(delay, undefined, { ref: false });
    const response = fault ? forge(fault, request, carryOut) : carryOut();
    entry.status = response?.status;
    observe?.({ request, route: entry.route, response, forged: fault !== undefined });
    send(outgoing, response, fault?.connection);
  }
  return (incoming, outgoing) => void answer(incoming, outgoing);
}

/** github.com keeps its API on a host of its own, without the prefixes. The journal shows both layouts alike. */
export function atApiHost(listener: RequestListener): RequestListener {
  return (incoming, outgoing) => {
    incoming.url = incoming.url === "/graphql" ? "/api/graphql" : `${REST_ROOT}${incoming.url}`;
    listener(incoming, outgoing);
  };
}

async function receive(incoming: IncomingMessage): Promise<Request> {
  return {
    method: incoming.method ?? "GET",
    url: new URL(incoming.url ?? "/", `http://127.0.0.1:${incoming.socket.localPort}`),
    headers: Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)])),
    body: await text(incoming),
  };
}

function send(outgoing: ServerResponse, response: Response | undefined, connection: Fault["connection"]): void {
  if (connection === "reset") outgoing.socket?.resetAndDestroy();
  if (!response) return;
  const { status, headers, body } = response;
  const length = status === 204 || status === 304 ? {} : { "content-length": body.length };
  outgoing.writeHead(status, { ...length, ...headers });
  if (connection === "cut") outgoing.write(body.subarray(0, Math.floor(body.length / 2)), () => outgoing.destroy());
  else if (connection === "trickle") trickle(outgoing, body);
  else outgoing.end(body);
}

function trickle(outgoing: ServerResponse, body: Buffer): void {
  let sent = 0;
  const timer = setInterval(
    () => (sent < body.length ? outgoing.write(body.subarray(sent, ++sent)) : outgoing.end()),
    TRICKLE_MS,
  );
  outgoing.once("close", () => clearInterval(timer));
}
