import { Failure } from "@hubward/core/internal";
import type { Attachment, Host } from "@hubward/mcp";
import type { LoggingLevel } from "@hubward/mcp/internal";
import { guardHost } from "./carried.ts";
import type { Context } from "./context.ts";
import type { Downstream } from "./downstream.ts";
import { mayRead, placeResource } from "./library.ts";
import { relay } from "./library-path.ts";
import type { Line } from "./line.ts";

export interface Tie extends Attachment {
  /** Looks again for the server that serves the host now. */
  renew(): void;
}

/**
 * Ties a host that stays to its server, and to each that takes that one's place. A server that runs on demand is started
 * and kept only for a subscription; the host's log level waits until it runs.
 */
export function attachHost(newContext: (host: Host) => Context, host: Host, downstreams: Downstream[]): Tie {
  const context = (): Context => newContext(host);
  const uris = new Set<string>();
  let level: LoggingLevel | undefined;
  let tie: { line: Line; attachment: Attachment; release?: () => void } | undefined;
  let isDetached = false;

  function notify(notification: Parameters<Host["notify"]>[0]): void {
    // An update may name another resource than was judged, and the policy may have been edited since.
    const isUpdate = notification.method === "notifications/resources/updated";
    if (!isUpdate || mayRead(context(), String(notification.params?.uri))) host.notify(notification);
  }

  function holdWhileSubscribed(): void {
    const release = tie?.release;
    if (tie) tie.release = uris.size > 0 ? tie.line.hold("subscription") : undefined;
    release?.();
  }

  function untie(): void {
    tie?.attachment.detach();
    tie?.release?.();
    tie = undefined;
  }

  async function tieTo(line: Line): Promise<Attachment> {
    const connection = await line.connection;
    if (isDetached) throw new Failure("unavailable", "The host has gone.", { hint: "Connect again." });
    if (tie?.line === line) return tie.attachment;
    untie();
    const attachment = connection.relay.attach(guardHost(context, { ...host, notify }));
    tie = { line, attachment };
    // A session may last for a day, and must not keep what is left of a server that has ended.
    void line.ended.then(() => tie?.line === line && untie());
    holdWhileSubscribed();
    await Promise.allSettled([
      level && attachment.setLogLevel(level),
      ...Array.from(uris, (uri) => attachment.subscribe(uri)),
    ]);
    return attachment;
  }

  /** Nothing if no server runs, and none is needed. */
  async function attached(): Promise<Attachment | undefined> {
    const { downstream, capabilities } = context();
    const lease = downstream.lease(capabilities);
    try {
      if (!downstream.running(capabilities) && (uris.size > 0 || !downstream.isOnDemand)) await lease.connect();
      const line = downstream.running(capabilities);
      return line && (await tieTo(line));
    } finally {
      lease.release();
    }
  }

  // A server that cannot be reached is reported to the next request.
  const renew = (): void => void attached().catch(() => {});
  const following = downstreams.map((downstream) => downstream.follow(() => context().capabilities, renew));
  renew();

  return {
    renew,
    async setLogLevel(wanted) {
      await (await attached())?.setLogLevel(wanted);
      level = wanted;
    },
    async subscribe(uri) {
      const now = context();
      await relay(now, {
        entry: { request: "resources/subscribe", tool: uri },
        judge: () => void placeResource(now, uri),
        async run() {
          const attachment = await attached();
          if (!attachment) throw new Failure("unavailable", "The server has ended.", { hint: "Subscribe again." });
          await attachment.subscribe(uri);
          uris.add(uri);
          holdWhileSubscribed();
          return {};
        },
      });
    },
    async unsubscribe(uri) {
      if (uris.delete(uri)) await tie?.attachment.unsubscribe(uri).finally(holdWhileSubscribed);
    },
    rootsChanged: () => tie?.attachment.rootsChanged(),
    detach() {
      isDetached = true;
      for (const stop of following) stop();
      untie();
    },
  };
}
