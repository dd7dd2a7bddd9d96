import type { Readable, Writable } from "node:stream";
import { serveStdio as serveConnection } from "@modelcontextprotocol/server/stdio";
import { adaptConnection } from "../adapter.ts";
import type { Service } from "../service.ts";
import { type Observer, StdioTransport } from "./transport.ts";

export interface StdioHandle {
  /** Stops now, aborting the calls that are running. */
  close(): Promise<void>;
  /** Settles after `close`, or once the input has ended and every call in flight is answered. */
  closed: Promise<void>;
}

/** Serves one client of any revision, by default on the process's own stdin and stdout. */
export function serveStdio(
  service: Service,
  input: Readable = process.stdin,
  output: Writable = process.stdout,
  observe?: Observer,
): StdioHandle {
  const transport = new StdioTransport(input, output);
  transport.ontraffic = observe;
  const connection = serveConnection(() => adaptConnection(service), { transport });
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
