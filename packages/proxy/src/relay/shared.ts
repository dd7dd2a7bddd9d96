import { messageOf } from "@hubward/core/internal";
import type { Connection, Host, Library } from "@hubward/mcp";
import { NotSent, ProtocolError } from "@hubward/mcp/internal";
import type { Open } from "./downstream.ts";

/**
 * Opens a server for many callers. What a server sends outside a request's own answer does not say whom it is for, so
 * none of that reaches a host: no log message, and no question, or request for roots or sampling, of the legacy era.
 * Progress names its request, and a modern server's questions are the answer to one.
 */
export function sharing(open: Open, log: (line: string) => void): Open {
  /** Our own errors quote the server's error output, which may tell of another caller's call. */
  function conceal(error: unknown): never {
    if (error instanceof ProtocolError) throw error;
    log(`A request to the shared server failed: ${messageOf(error)}`);
    throw new (error instanceof NotSent ? NotSent : Error)(
      "The server gave no answer. The gateway's error output has the cause.",
    );
  }
  return async (options) => confine(await open({ ...options, capabilities: {} }).catch(conceal), conceal);
}

function confine(connection: Connection, conceal: (error: unknown) => never): Connection {
  const { era, library, relay } = connection;
  const confined = (host: Host | undefined): Host =>
    era === "modern" && host
      ? { capabilities: host.capabilities, ask: host.ask, onWait: host.onWait, notify() {} }
      : { capabilities: {}, notify() {} };
  const forHost =
    <Result>(list: (host: Host) => Result | Promise<Result>) =>
    (host?: Host): Promise<Result> =>
      Promise.resolve(list(confined(host))).catch(conceal);
  const forRequest =
    <Request extends { host?: Host }, Result>(send: (request: Request) => Result | Promise<Result>) =>
    (request: Request): Promise<Result> =>
      Promise.resolve(send({ ...request, host: confined(request.host) })).catch(conceal);
  const { resources, prompts, complete } = library;

  return {
    ...connection,
    listTools: forHost((host) => connection.listTools(host)),
    callTool: (name, args, options) =>
      connection.callTool(name, args, { ...options, host: confined(options?.host) }).catch(conceal),
    library: {
      resources: resources && {
        list: forHost((host) => resources.list(host)),
        templates: forHost((host) => resources.templates(host)),
        read: forRequest((request) => resources.read(request)),
      },
      prompts: prompts && {
        list: forHost((host) => prompts.list(host)),
        get: forRequest((request) => prompts.get(request)),
      },
      complete: complete && forRequest(complete),
    } satisfies Library,
    relay: {
      offers: relay.offers,
      attach(host) {
        // With no session and no log level, it hears only of the resources that it has subscribed to.
        const attachment = relay.attach({ capabilities: {}, notify: host.notify });
        return {
          setLogLevel: async () => {},
          rootsChanged() {},
          subscribe: (uri) => attachment.subscribe(uri).catch(conceal),
          unsubscribe: (uri) => attachment.unsubscribe(uri).catch(conceal),
          detach: () => attachment.detach(),
        };
      },
    },
  };
}
