import { Audit, DAY_MS, parseStored } from "@hubward/changes";
import { digest } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import type { Transaction } from "@hubward/store/internal";

/** A person's own account at GitHub. */
export interface Link {
  name: string;
  login: string;
  linked_at: string;
}

export interface StoredLink extends Link {
  version: 1;
  /** Its tokens, as a JWE. */
  sealed: string;
}

/** How long the tokens of a retired link wait for a gateway to start. */
const RETIRED_MS = 7 * DAY_MS;

/** Who has linked which account. Listing and removing a link need no key, and nothing here can read its tokens. */
export class Links {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  async find(name: string): Promise<StoredLink | undefined> {
    const stored = await this.#store.get(keyOf(name));
    return stored === undefined ? undefined : parseStored<StoredLink>(stored);
  }

  async list(): Promise<Link[]> {
    return (await this.#store.list("github-link"))
      .map((stored) => parseStored<StoredLink>(stored))
      .map(({ name, login, linked_at }) => ({ name, login, linked_at }))
      .toSorted((a, b) => a.name.localeCompare(b.name));
  }

  async save(name: string, login: string, sealed: string): Promise<void> {
    const link: StoredLink = { version: 1, name, login, linked_at: new Date(this.#store.now()).toISOString(), sealed };
    await this.#store.transaction(async (transaction) => {
      await transaction.put(keyOf(name), JSON.stringify(link), Infinity);
      await this.#logChange(transaction, name, `Linked ${name} to the GitHub account ${login}.`);
    });
  }

  /** Does nothing to a link that was removed or made anew since `link` was read. */
  async replaceTokens(link: StoredLink, sealed: string): Promise<void> {
    await this.#store.swap(keyOf(link.name), JSON.stringify(link), JSON.stringify({ ...link, sealed }), Infinity);
  }

  /** Returns the link, if there was one. With `sealed`, only one that still has those tokens is removed. */
  remove(name: string, by: string, sealed?: string): Promise<StoredLink | undefined> {
    return this.#store.transaction((transaction) => this.#remove(transaction, name, by, sealed));
  }

  /** The same for whoever has neither the key nor the app's secret: a gateway is left to revoke the tokens. */
  retire(name: string, by: string): Promise<StoredLink | undefined> {
    return this.#store.transaction(async (transaction) => {
      const link = await this.#remove(transaction, name, by);
      if (link) await transaction.put(retiredKeyOf(link), JSON.stringify(link), RETIRED_MS);
      return link;
    });
  }

  async listRetired(): Promise<StoredLink[]> {
    return (await this.#store.list("github-unlinked")).map((stored) => parseStored<StoredLink>(stored));
  }

  /** Says whether this call got it. */
  async takeRetired(link: StoredLink): Promise<boolean> {
    return (await this.#store.take(retiredKeyOf(link))) !== undefined;
  }

  async #remove(transaction: Transaction, name: string, by: string, sealed?: string): Promise<StoredLink | undefined> {
    const stored = await transaction.get(keyOf(name));
    const link = stored === undefined ? undefined : parseStored<StoredLink>(stored);
    if (!link || link.sealed !== (sealed ?? link.sealed)) return undefined;
    await transaction.take(keyOf(name));
    await this.#logChange(transaction, by, `Unlinked ${name} from the GitHub account ${link.login}.`);
    return link;
  }

  async #logChange(transaction: Transaction, by: string, reason: string): Promise<void> {
    await new Audit(transaction, () => this.#store.now()).append({ type: "change", by, reason });
  }
}

function keyOf(name: string): string {
  return `github-link:${name}`;
}

function retiredKeyOf({ sealed }: StoredLink): string {
  return `github-unlinked:${digest(sealed)}`;
}
