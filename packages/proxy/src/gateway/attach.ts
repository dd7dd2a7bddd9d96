import { Failure } from "@hubward/core/internal";
import type { Attachment, Host, Relay } from "@hubward/mcp";
import type { LoggingLevel } from "@hubward/mcp/internal";
import type { Member } from "./member.ts";
import { within } from "./patience.ts";
import type { Located, Resources } from "./resources.ts";

/** Ties a host that stays to each of its servers, as soon as that is reached. */
export function attachToAll(members: Member[], resources: Resources, host: Host, waitMs: number): Attachment {
  const ties = new Map<Member, { attachment: Attachment; offers: Relay["offers"] }>();
  const subscribed = new Map<string, Located>();
  let level: LoggingLevel | undefined;

  function notifyFrom(member: Member, notification: Parameters<Host["notify"]>[0]): void {
    const { params } = notification;
    const [uri] = [...subscribed].find(([, own]) => own.member === member && own.uri === params?.uri) ?? [];
    host.notify(uri === undefined ? notification : { ...notification, params: { ...params, uri } });
  }

  const stops = members.map((member) =>
    member.whenReached(({ service: { relay } }) => {
      if (!relay) return;
      const attachment = relay.attach({ ...host, notify: (notification) => notifyFrom(member, notification) });
      ties.set(member, { attachment, offers: relay.offers });
      if (level && relay.offers.logging) attachment.setLogLevel(level).catch(() => {});
    }),
  );

  return {
    async setLogLevel(wanted) {
      level = wanted;
      const logging = [...ties.values()].filter(({ offers }) => offers.logging);
      await within(waitMs, Promise.allSettled(logging.map(({ attachment }) => attachment.setLogLevel(wanted))));
    },
    async subscribe(uri) {
      const found = await resources.locate(uri, host);
      await found?.member.reach();
      const tie = found && ties.get(found.member);
      if (!found || !tie?.offers.subscriptions)
        throw new Failure("not_found", "No server tells of changes to this resource.", { hint: "Read it instead." });
      await tie.attachment.subscribe(found.uri);
      subscribed.set(uri, found);
    },
    async unsubscribe(uri) {
      const found = subscribed.get(uri);
      subscribed.delete(uri);
      if (found) await ties.get(found.member)?.attachment.unsubscribe(found.uri);
    },
    rootsChanged: () => ties.forEach(({ attachment }) => attachment.rootsChanged()),
    detach() {
      for (const stop of stops) stop();
      ties.forEach(({ attachment }) => attachment.detach());
    },
  };
}
