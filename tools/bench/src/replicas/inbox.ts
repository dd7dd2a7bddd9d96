import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { Webhook } from "standardwebhooks";
import { z } from "zod";

const ANSWER_MS = 10;
const Event = z.object({ type: z.string(), data: z.object({ id: z.string() }) });
const Headers = z.record(z.string(), z.string());

/** Receives notifications as the standard advises: it checks the signature, and passes over an id that it has seen. */
export interface Inbox {
  env: Record<string, string>;
  /** The types of each review's events, in the order of their arrival. */
  events: Map<string, string[]>;
  countRepeats(): number;
  /** Resolves when a message has been taken, and before its sender is told. */
  nextMessage(): Promise<unknown>;
  close(): void;
}

export async function openInbox(): Promise<Inbox> {
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  const [events, ids, arrivals] = [new Map<string, string[]>(), new Array<string | undefined>(), new EventEmitter()];
  async function take(body: string, headers: Record<string, string>): Promise<void> {
    const { type, data } = Event.parse(new Webhook(secret).verify(body, headers));
    if (!ids.includes(headers["webhook-id"])) events.set(data.id, [...(events.get(data.id) ?? []), type]);
    ids.push(headers["webhook-id"]);
    arrivals.emit("message");
    await setTimeout(ANSWER_MS);
  }
  const server = createServer((request, response) => {
    text(request)
      .then((body) => take(body, Headers.parse(request.headers)))
      .then(
        () => response.end(),
        () => response.writeHead(400).end(),
      );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return {
    env: { HUBWARD_NOTIFY_URL: `http://127.0.0.1:${port}/`, HUBWARD_NOTIFY_SECRET: secret },
    events,
    countRepeats: () => ids.length - new Set(ids).size,
    nextMessage: () => once(arrivals, "message"),
    close: () => server.close().closeAllConnections(),
  };
}
