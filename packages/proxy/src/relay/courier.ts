import { createCipheriv, createDecipheriv, hash, randomBytes, randomUUID } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import { parseStored } from "@hubward/changes";
import { digest, stringifyJson } from "@hubward/core/internal";
import { ANSWER_MS, type Progress } from "@hubward/mcp/internal";
import type { Values } from "@hubward/store/internal";

const POLL_MS = 200;
const HEARTBEAT_MS = 3000;
/** How long after its last heartbeat a replica counts as dead, and how long a letter or a reply waits to be picked up. */
const LIFETIME_MS = 5 * HEARTBEAT_MS;
/** As long as the calls of a replica's own clients get at shutdown. */
const CLOSE_MS = 30_000;

/** The sender's side of an exchange, as both ends see it. */
export interface Sender {
  signal: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** `nobody` means that no replica has taken the message, and `lost` that one has and has not replied. */
export type Delivery<Reply> = { reply: Reply } | "nobody" | "lost";

type Handler = (sealed: string, sender: Sender) => Promise<string>;

interface Letter {
  id: string;
  place: string;
  sealed: string;
}

/** The last word on a letter. Without `sealed` or `progress`, nobody listens at its place any more. */
interface Receipt {
  sealed?: string;
  progress?: number;
}

/**
 * Carries a message through the store to the replica that listens at an address, and brings back its reply. Both are
 * encrypted under the address, so that neither an answer nor a result can be read in the database or its backups.
 */
export class Courier {
  readonly #values: Values;
  readonly #owner: string[];
  readonly #inbox = `inbox-${randomUUID()}`;
  readonly #handlers = new Map<string, Handler>();
  readonly #handling = new Map<string, { controller: AbortController; done: Promise<void> }>();
  #isPolling = false;
  #beatAt = -Infinity;

  /** Only couriers with the same `owner` reach each other. */
  constructor(values: Values, owner: string[]) {
    this.#values = values;
    this.#owner = owner;
  }

  /** Listens until the returned function is called. While the store is away, nothing arrives. */
  // oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- both ends of an address agree on its types
  async listen<Message, Reply>(
    address: string,
    handle: (message: Message, sender: Sender) => Promise<Reply>,
  ): Promise<() => void> {
    const { place, key } = this.#locate(address);
    const handler: Handler = async (sealed, sender) =>
      seal(key, await handle(parseStored<Message>(unseal(key, sealed)), sender));
    this.#handlers.set(place, handler);
    await Promise.allSettled([this.#beat(), this.#values.put(place, this.#inbox, ANSWER_MS)]);
    if (!this.#isPolling) void this.#poll();
    return () => {
      if (this.#handlers.get(place) !== handler) return;
      this.#handlers.delete(place);
      void this.#values.swap(place, this.#inbox, "", 0).catch(() => {});
    };
  }

  /** Rejects if the store fails before anything has been sent. */
  async send<Reply>(address: string, message: unknown, { signal, onProgress }: Sender): Promise<Delivery<Reply>> {
    const { place, key } = this.#locate(address);
    const inbox = await this.#values.get(place);
    const isAlive = async (): Promise<boolean> => (await this.#values.get(`alive:${inbox}`)) !== undefined;
    if (inbox === undefined || inbox === this.#inbox || !(await isAlive())) return "nobody";
    const letter: Letter = { id: randomUUID(), place, sealed: seal(key, message) };
    try {
      await this.#values.put(`${inbox}:${letter.id}`, JSON.stringify(letter), ANSWER_MS);
      for (let isThere = true; isThere && !signal.aborted;) {
        await delay(POLL_MS / 2);
        // In this order, so that the reply of a replica that has just stopped is still found.
        isThere = await isAlive();
        const stored = await this.#values.take(`receipt:${letter.id}`);
        if (stored === undefined) continue;
        const { sealed, progress } = parseStored<Receipt>(stored);
        if (progress !== undefined) onProgress?.({ progress });
        else return sealed === undefined ? "nobody" : { reply: parseStored<Reply>(unseal(key, sealed)) };
      }
      if ((await this.#values.take(`${inbox}:${letter.id}`)) !== undefined) return "nobody";
      await this.#values.put(`cancelled:${letter.id}`, "", LIFETIME_MS);
    } catch {
      // The letter may have been taken, which is all that the sender needs to know.
    }
    return "lost";
  }

  /** Takes no more messages, and lets those that it has taken be answered. */
  async close(): Promise<void> {
    this.#handlers.clear();
    if (this.#beatAt === -Infinity) return;
    const handled = Promise.all(Array.from(this.#handling.values(), ({ done }) => done));
    await Promise.race([handled, delay(CLOSE_MS, undefined, { ref: false })]);
    await this.#values.take(`alive:${this.#inbox}`).catch(() => {});
  }

  #locate(address: string): { place: string; key: Buffer } {
    const named = digest([this.#owner, address]);
    return { place: `address:${named}`, key: hash("sha256", JSON.stringify(["key", this.#owner, address]), "buffer") };
  }

  async #beat(): Promise<void> {
    if (performance.now() - this.#beatAt < HEARTBEAT_MS) return;
    await this.#values.put(`alive:${this.#inbox}`, "", LIFETIME_MS);
    this.#beatAt = performance.now();
  }

  /** It goes on for a while after its last address, for the letters that were on their way. */
  async #poll(): Promise<void> {
    this.#isPolling = true;
    for (let busyAt = performance.now(); performance.now() - busyAt < HEARTBEAT_MS;) {
      await delay(POLL_MS, undefined, { ref: false });
      const isBusy = this.#handlers.size + this.#handling.size > 0;
      if (isBusy) busyAt = performance.now();
      await Promise.allSettled([isBusy && this.#beat(), this.#collect()]);
    }
    this.#isPolling = false;
  }

  async #collect(): Promise<void> {
    for (const [id, { controller }] of this.#handling)
      if ((await this.#values.take(`cancelled:${id}`)) !== undefined) controller.abort();
    for (const stored of await this.#values.list(this.#inbox)) {
      const letter = parseStored<Letter>(stored);
      // Its sender may have taken it back.
      if ((await this.#values.take(`${this.#inbox}:${letter.id}`)) === undefined) continue;
      const controller = new AbortController();
      const done = this.#handle(letter, controller.signal).finally(() => this.#handling.delete(letter.id));
      this.#handling.set(letter.id, { controller, done });
    }
  }

  async #handle({ id, place, sealed }: Letter, signal: AbortSignal): Promise<void> {
    let written = Promise.resolve();
    const write = (receipt: Receipt): Promise<void> =>
      (written = written
        .then(() => this.#values.put(`receipt:${id}`, JSON.stringify(receipt), LIFETIME_MS))
        .catch(() => {}));
    const onProgress = ({ progress }: Progress): void => void write({ progress });
    const reply = this.#handlers.get(place)?.(sealed, { signal, onProgress });
    await write({ sealed: await reply?.catch(() => undefined) });
  }
}

function seal(key: Buffer, value: unknown): string {
  const nonce = randomBytes(12);
  const cipher = createCipheriv("aes-256-gcm", key, nonce);
  const text = Buffer.concat([cipher.update(stringifyJson(value)), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), text]).toString("base64");
}

function unseal(key: Buffer, sealed: string): string {
  const bytes = Buffer.from(sealed, "base64");
  const decipher = createDecipheriv("aes-256-gcm", key, bytes.subarray(0, 12)).setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
}
