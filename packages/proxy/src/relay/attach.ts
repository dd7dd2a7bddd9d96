import { Failure } from "@hubward/core/internal";
import type { Attachment, Connection, Host } from "@hubward/mcp";
import type { LoggingLevel } from "@hubward/mcp/internal";
import { guardHost } from "./carried.ts";
import type { Context } from "./context.ts";
import { mayRead, placeResource } from "./library.ts";
import { relay } from "./library-path.ts";

/** Ties a host that stays to its server, and to each that takes that one's place. */
export function attachHost(newContext: (host: Host) => Context, host: Host): Attachment {
  const context = (): Context => newContext(host);
  const uris = new Set<string>();
  let level: LoggingLevel | undefined;
  let tie: { connection: Connection; attachment: Attachment } | undefined;
  let isDetached = false;

  function notify(notification: Parameters<Host["notify"]>[0]): void {
    // An update may name another resource than was judged, and the policy may have been edited since.
    const isUpdate = notification.method === "notifications/resources/updated";
    if (!isUpdate || mayRead(context(), String(notification.params?.uri))) host.notify(notification);
  }

  async function attached(): Promise<Attachment> {
    const { downstream, capabilities } = context();
    const connection = await downstream.connection(capabilities);
    if (isDetached) throw new Failure("unavailable", "The host has gone.", { hint: "Connect again." });
    if (tie?.connection === connection) return tie.attachment;
    tie?.attachment.detach();
    const attachment = connection.relay.attach(guardHost(context, { ...host, notify }));
    tie = { connection, attachment };
    await Promise.allSettled([
      level && attachment.setLogLevel(level),
      ...Array.from(uris, (uri) => attachment.subscribe(uri)),
    ]);
    return attachment;
  }

  // A server that cannot be reached is reported to the next request.
  const follow = (): void => void attached().catch(() => {});
  const stopFollowing = context().downstream.follow(() => context().capabilities, follow);
  follow();

  return {
    async setLogLevel(wanted) {
      await (await attached()).setLogLevel(wanted);
      level = wanted;
    },
    async subscribe(uri) {
      const now = context();
      await relay(now, {
        entry: { request: "resources/subscribe", tool: uri },
        judge: () => void placeResource(now, uri),
        run: async () => (await attached()).subscribe(uri).then(() => ({})),
      });
      uris.add(uri);
    },
    async unsubscribe(uri) {
      if (uris.delete(uri)) await tie?.attachment.unsubscribe(uri);
    },
    rootsChanged: () => tie?.attachment.rootsChanged(),
    detach() {
      isDetached = true;
      stopFollowing();
      tie?.attachment.detach();
    },
  };
}
