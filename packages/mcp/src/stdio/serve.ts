import type { Readable, Writable } from "node:stream";
import type { McpServer } from "@modelcontextprotocol/server";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { adaptConnection } from "../adapter.ts";
import type { Host } from "../host.ts";
import { subscribeAsAsked } from "../listening.ts";
import type { Service } from "../service.ts";
import { type Observer, StdioTransport } from "./transport.ts";

export interface StdioHandle {
  /** Stops now, aborting the calls that are running. */
  close(): Promise<void>;
  /** Settles after `close`, or once the input has ended and every call in flight is answered. */
  closed: Promise<void>;
}

/** Another server's calls may run for very long, and their host has most likely gone. */
const RELAY_LINGER_MS = 30_000;

/** Serves one client of any revision, by default on the process's own stdin and stdout. */
export function serveStdio(
  service: Service,
  input: Readable = process.stdin,
  output: Writable = process.stdout,
  observe?: Observer,
): StdioHandle {
  const transport = new StdioTransport(input, output);
  transport.ontraffic = observe;
  let shell: McpServer | undefined;
  if (service.relay) {
    // The SDK sends an update to the streams that have asked for it.
    const notify: Host["notify"] = (update) => void shell?.server.notification(update).catch(() => {});
    transport.onlisten = (request) => subscribeAsAsked(request, service.relay, notify);
    transport.onend = () => void setTimeout(() => transport.onfinish?.(), RELAY_LINGER_MS).unref();
  }
  const connection = serveConnection(() => (shell = adaptConnection(service)), { transport });
  const finished = new Promise<void>((resolve) => (transport.onfinish = resolve));
  const closed = finished.then(() => connection.close());
  return {
    closed,
    close() {
      transport.onfinish?.();
      return closed;
    },
  };
}
