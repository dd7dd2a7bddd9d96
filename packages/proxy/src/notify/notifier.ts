import { setTimeout as delay } from "node:timers/promises";
import { Journal, type Lease, Leases } from "@hubward/changes";
import { digest, messageOf } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { OutboxRow } from "@hubward/store/internal";
import { addressAt } from "../identity/address.ts";
import { type Format, toMessage } from "./message.ts";
import { Receiver } from "./receiver.ts";

/** Reviews are decided in other processes too, so the store is asked. */
const POLL_MS = 500;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10 * 60_000;
/** For the last messages. A host that stops its proxy will not wait for long. */
const CLOSE_MS = 1000;

export interface NotifierOptions {
  /** The reviews that are queued through this object from now on are announced. */
  store: Store;
  url: string;
  format: Format;
  /** Where the dashboard is, for links. */
  publicUrl?: string;
  /** Credentials to redact, beside those of well-known shapes. */
  secrets?: string[];
  log?: (line: string) => void;
}

export interface Notifier {
  /** What has not been delivered, and when the oldest of it was stored. */
  measure(): Promise<{ count: number; oldest: number | undefined }>;
  close(): Promise<void>;
}

/** Posts what is in the outbox. Of the replicas that share it, one sends at a time, under a lease. */
export async function startNotifier(options: NotifierOptions): Promise<Notifier> {
  const { store, url, publicUrl, secrets = [], log = () => {} } = options;
  const { outbox } = store;
  // A gateway keeps its public address when a wrong or leaked URL is replaced, and so its messages.
  const audience = digest(publicUrl ? addressAt(publicUrl, "/") : new URL(url).href);
  await outbox.setAudience(audience);
  const receiver = new Receiver(new URL(url), options.format);
  const [journal, leases] = [new Journal(store, () => {}), new Leases(store)];
  const [closing, stopped] = [new AbortController(), new AbortController()];
  const pause = (ms: number): Promise<void> => delay(ms, undefined, { signal: closing.signal }).catch(() => {});
  let trouble: string | undefined;

  function report(cause: string | undefined): void {
    if (cause === trouble || stopped.signal.aborted) return;
    trouble = cause;
    log(
      cause
        ? `A notification was not delivered, and will be tried again: ${cause}.`
        : "Notifications are being delivered again.",
    );
  }

  /** Says whether to go on with the next. */
  async function send(row: OutboxRow): Promise<boolean> {
    const undelivered = await receiver.post(toMessage(row, publicUrl, secrets), stopped.signal);
    report(undelivered?.cause);
    if (!undelivered) return outbox.remove(row.id).then(() => true);
    const { pauseMs = 0 } = undelivered;
    await outbox.postpone(row.id, store.now() + Math.max(backOff(row.attempts), pauseMs));
    // The lease is kept meanwhile, so that no other replica sends either.
    if (pauseMs > 0) await pause(pauseMs);
    return !closing.signal.aborted;
  }

  async function sendAll(lease: Lease): Promise<void> {
    while (!stopped.signal.aborted && (await lease.renew())) {
      const row = await outbox.findNext(audience, store.now());
      if (!row || !(await send(row))) return;
    }
  }

  async function deliver(): Promise<void> {
    await journal.expire();
    const lease = (await outbox.findNext(audience, store.now())) && (await leases.take(`outbox ${audience}`));
    if (lease) await sendAll(lease).finally(() => lease.release());
  }

  async function run(): Promise<void> {
    for (let isLast = false; !isLast && !stopped.signal.aborted; await pause(POLL_MS)) {
      isLast = closing.signal.aborted;
      await deliver().catch((error: unknown) => report(`the store failed (${messageOf(error)})`));
    }
  }

  const running = run();
  return {
    measure: () => outbox.measure(audience),
    async close() {
      closing.abort();
      const timer = setTimeout(() => stopped.abort(), CLOSE_MS);
      await running;
      clearTimeout(timer);
      await receiver.close();
    },
  };
}

/** With jitter, so that the messages of an outage do not all come back together. */
function backOff(attempts: number): number {
  return Math.round(Math.min(FIRST_RETRY_MS * 2 ** attempts, LONGEST_RETRY_MS) * (1 - Math.random() / 4));
}
