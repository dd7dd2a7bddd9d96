import { setTimeout as delay } from "node:timers/promises";
import type { Client, Notification, SubscriptionFilter } from "@modelcontextprotocol/client";
import { type Attachment, type Host, isAtLeast, type LoggingLevel, type Relay } from "../host.ts";
import type { Hosts } from "./hosts.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 30_000;

interface Subscription {
  holders: Set<Host>;
  opened: Promise<unknown>;
  controller: AbortController;
}

/** What hosts have asked one server to keep sending. It has one log level, and one subscription for each resource. */
export class Attachments implements Relay {
  readonly offers: Relay["offers"];
  readonly #client: Client;
  readonly #hosts: Hosts;
  readonly #rethrow: (error: unknown) => never;
  readonly #subscriptions = new Map<string, Subscription>();
  #level: LoggingLevel | undefined;
  #hasHadSession = false;

  constructor(client: Client, hosts: Hosts, rethrow: (error: unknown) => never) {
    const { logging, resources } = client.getServerCapabilities() ?? {};
    this.offers = { logging: logging !== undefined, subscriptions: resources?.subscribe === true };
    this.#client = client;
    this.#hosts = hosts;
    this.#rethrow = rethrow;
    client.setNotificationHandler("notifications/resources/updated", (updated) =>
      this.#announce(updated.params.uri, updated),
    );
  }

  attach(given: Host): Attachment {
    const host = { ...given };
    const rootsChanged = (): void => void (this.#isLegacy && this.#client.sendRootsListChanged().catch(() => {}));
    this.#hosts.attach(host);
    // The server may hold the roots of the session before.
    if (host.session && this.#hasHadSession) rootsChanged();
    this.#hasHadSession ||= host.session !== undefined;
    return {
      setLogLevel: (level) => {
        host.logLevel = level;
        const levels = [...this.#hosts.attached].flatMap(({ logLevel }) => logLevel ?? []);
        return this.#setLevel(levels.reduce((least, one) => (isAtLeast(one, least) ? least : one), level));
      },
      subscribe: (uri) => this.#subscribe(host, uri),
      unsubscribe: (uri) => this.#unsubscribe(host, uri),
      rootsChanged,
      detach: () => {
        this.#hosts.attached.delete(host);
        for (const uri of this.#subscriptions.keys()) this.#unsubscribe(host, uri).catch(() => {});
      },
    };
  }

  /** A modern host names its level in each request, and a legacy server must be told beforehand. */
  prepareFor({ session, logLevel }: Host): Promise<void> | undefined {
    if (session || logLevel === undefined || isAtLeast(logLevel, this.#level)) return undefined;
    return this.#setLevel(logLevel).catch(() => {});
  }

  /** Tells a new session all that the expired one knew. */
  restore(): void {
    if (this.#level) this.#setLevel(this.#level).catch(() => {});
    for (const uri of this.#subscriptions.keys()) this.#client.subscribeResource({ uri }).catch(() => {});
  }

  get #isLegacy(): boolean {
    return this.#client.getProtocolEra() !== "modern";
  }

  async #setLevel(level: LoggingLevel): Promise<void> {
    this.#level = level;
    if (this.#isLegacy && this.offers.logging) await this.#client.setLoggingLevel(level).catch(this.#rethrow);
  }

  async #subscribe(host: Host, uri: string): Promise<void> {
    const subscription = this.#subscriptions.get(uri) ?? this.#open(uri);
    this.#subscriptions.set(uri, subscription);
    subscription.holders.add(host);
    await subscription.opened.catch((error: unknown) => {
      if (this.#subscriptions.get(uri) === subscription) this.#subscriptions.delete(uri);
      this.#rethrow(error);
    });
  }

  #open(uri: string): Subscription {
    const controller = new AbortController();
    const opened = this.#isLegacy
      ? this.#client.subscribeResource({ uri })
      : keepListening(this.#client, { resourceSubscriptions: [uri] }, controller.signal);
    return { holders: new Set(), opened, controller };
  }

  async #unsubscribe(host: Host, uri: string): Promise<void> {
    const subscription = this.#subscriptions.get(uri);
    if (!subscription?.holders.delete(host) || subscription.holders.size > 0) return;
    this.#subscriptions.delete(uri);
    subscription.controller.abort();
    if (this.#isLegacy) await this.#client.unsubscribeResource({ uri }).catch(this.#rethrow);
  }

  /** An update may name a part of the resource that was subscribed to. */
  #announce(uri: string, updated: Notification): void {
    const holders = [...this.#subscriptions].flatMap(([own, { holders: some }]) =>
      uri.startsWith(own) ? [...some] : [],
    );
    for (const host of new Set(holders)) host.notify(updated);
  }
}

/** Opens a modern server's stream of changes, and opens it again whenever it breaks. Settles with the first opening. */
export async function keepListening(
  client: Client,
  filter: SubscriptionFilter,
  signal?: AbortSignal,
  onReopen?: () => void,
): Promise<void> {
  const first = await client.listen(filter, { signal });
  void (async () => {
    await first.closed;
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      await delay(pauseMs, undefined, { ref: false });
      if (!client.transport || signal?.aborted) return;
      const stream = await client.listen(filter, { signal }).catch(() => undefined);
      if (!stream) continue;
      // A server that grants nothing ends the stream at once, each time.
      if (Object.keys(stream.honoredFilter).length === 0) return;
      onReopen?.();
      await stream.closed;
    }
  })();
}
