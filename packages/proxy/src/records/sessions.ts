import { hash, randomBytes } from "node:crypto";
import { parseStored } from "@hubward/changes";
import type { Store } from "@hubward/store";
import type { KeyPrint } from "./keys.ts";

/** A working day. It is also how long the groups that an issuer has named are believed. */
export const SESSION_MS: number = 8 * 60 * 60_000;

/** Whom the issuer has vouched for, or the key to check again at each request. */
export type StoredSession = { person: { name: string; groups: string[] } } | { key: KeyPrint };

/** The dashboard's sign-ins, which any replica can look up. A copy of the store opens none, since it has only hashes. */
export class Sessions {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Returns the secret for the cookie. */
  async open(session: StoredSession): Promise<string> {
    const secret = randomBytes(32).toString("base64url");
    await this.#store.put(keyOf(secret), JSON.stringify(session), SESSION_MS);
    return secret;
  }

  async find(secret: string): Promise<StoredSession | undefined> {
    const stored = await this.#store.get(keyOf(secret));
    return stored === undefined ? undefined : parseStored<StoredSession>(stored);
  }

  async close(secret: string): Promise<void> {
    await this.#store.take(keyOf(secret));
  }
}

function keyOf(secret: string): string {
  return `dashboard-session:${hash("sha256", secret)}`;
}
