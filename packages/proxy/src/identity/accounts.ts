import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE_MS } from "@hubward/changes";
import { digest, messageOf } from "@hubward/core/internal";
import type { Store } from "@hubward/store";
import { type Link, Links, type StoredLink } from "../records/links.ts";
import { Seal, type Secrets } from "./seal.ts";

export interface Grant {
  token: string;
  /** In milliseconds since the epoch, or `Infinity`. */
  expiresAt: number;
  refreshToken?: string;
}

export interface Attempt {
  redirectUri: string;
  state: string;
  verifier: string;
}

/** GitHub's side, as `webFlow` of `@hubward/github` gives it. */
export interface GitHubApp {
  id: string;
  addressFor(attempt: Attempt): string;
  redeem(code: string, attempt: Attempt): Promise<{ login: string; grant: Grant }>;
  refresh(refreshToken: string): Promise<Grant | undefined>;
  revoke(token: string): Promise<void>;
}

export interface AccountsOptions {
  store: Store;
  app: GitHubApp;
  /** What encrypts tokens and cookies. */
  secrets: Secrets;
  log: (line: string) => void;
}

/** `name` keeps tokens from serving another person, were they copied within the store. */
type Tokens = { name: string; token: string; refreshToken?: string; renewAt?: number; expiresAt?: number };

/** No call should start with a token that ends while it runs. */
const RENEW_EARLY_MS = 5 * MINUTE_MS;
/** Longer than a request to GitHub may take, so that two replicas never spend one refresh token. */
const CLAIM_MS = 3 * MINUTE_MS;
const WAIT_MS = 10_000;
const POLL_MS = 50;
const UNLINKED_POLL_MS = 1000;

/** People's own GitHub accounts, and the tokens with which the gateway acts as them. */
export class Accounts {
  readonly #options: AccountsOptions;
  readonly #links: Links;
  readonly #seal: Seal<Tokens>;

  constructor(options: AccountsOptions) {
    this.#options = options;
    this.#links = new Links(options.store);
    this.#seal = new Seal(options.secrets, `tokens of ${options.app.id}`);
  }

  /** Their link, unless its tokens are of no use here. */
  async findLink(name: string): Promise<Link | undefined> {
    return (await this.#read(name))?.link;
  }

  async link(name: string, code: string, attempt: Attempt): Promise<void> {
    const { login, grant } = await this.#options.app.redeem(code, attempt);
    await this.#links.save(name, login, await this.#sealGrant(name, grant));
  }

  /** The tokens are forgotten in any case. Says whether GitHub has ended them too. */
  async unlink(name: string): Promise<boolean> {
    const link = await this.#links.remove(name, name);
    return !link || this.#revoke(link);
  }

  /** Revokes the tokens of those whom an operator has unlinked, until it is closed. */
  watchUnlinked(): { close(): Promise<void> } {
    const closing = new AbortController();
    const watch = async (): Promise<void> => {
      // A store that is down is reported by the requests, which it refuses.
      do await this.#revokeUnlinked().catch(() => {});
      while (await sleep(UNLINKED_POLL_MS, true, { signal: closing.signal }).catch(() => false));
    };
    const watching = watch();
    return { close: () => (closing.abort(), watching) };
  }

  /** A token that is good now, or nothing if they have no link. It rejects if one that has ended cannot be renewed. */
  async findToken(name: string): Promise<string | undefined> {
    const { store, log } = this.#options;
    const deadline = performance.now() + WAIT_MS;
    for (;;) {
      const held = await this.#read(name);
      if (!held) return undefined;
      const { token, refreshToken, renewAt = Infinity, expiresAt = Infinity } = held.tokens;
      if (store.now() < renewAt) return token;
      try {
        if (await this.#renew(held.link, refreshToken)) continue;
        // Whoever is renewing it is about to end this token.
        if (performance.now() > deadline) throw new Error("Another replica has not finished renewing it.");
        await sleep(POLL_MS);
      } catch (error) {
        log(`The GitHub token of ${name} could not be renewed: ${messageOf(error)}`);
        if (store.now() < expiresAt) return token;
        throw error;
      }
    }
  }

  /** A refresh token works once, so it is claimed first. Says whether this call got the claim. */
  async #renew(link: StoredLink, refreshToken: string | undefined): Promise<boolean> {
    const { store, app } = this.#options;
    // It is kept after a success, to stop whoever read the old tokens just before.
    const claim = `github-renewal:${digest(link.sealed)}`;
    if (!(await store.swap(claim, undefined, "claimed", CLAIM_MS))) return false;
    try {
      const grant = refreshToken && (await app.refresh(refreshToken));
      if (grant) await this.#links.replaceTokens(link, await this.#sealGrant(link.name, grant));
      else await this.#links.remove(link.name, "GitHub", link.sealed);
      return true;
    } catch (error) {
      await store.take(claim);
      throw error;
    }
  }

  async #revokeUnlinked(): Promise<void> {
    for (const link of await this.#links.listRetired()) {
      // One that does not open is for a gateway with another app or key.
      if (!(await this.#seal.open(link.sealed)) || !(await this.#links.takeRetired(link))) continue;
      // GitHub would also end the tokens of a link that has been made since.
      if (!(await this.#links.list()).some(({ login }) => login === link.login)) await this.#revoke(link);
    }
  }

  /** Says whether GitHub has ended the app's access to the account. */
  async #revoke({ name, sealed }: StoredLink): Promise<boolean> {
    const { store, app, log } = this.#options;
    try {
      const tokens = await this.#seal.open(sealed);
      if (!tokens) throw new Error("They were encrypted with another key.");
      const { refreshToken, renewAt = Infinity } = tokens;
      // GitHub finds a grant only by a token that is good.
      const good = refreshToken && store.now() >= renewAt ? await app.refresh(refreshToken) : tokens;
      if (!good) throw new Error("It no longer takes the refresh token.");
      await app.revoke(good.token);
      return true;
    } catch (error) {
      log(`GitHub has not revoked the tokens of ${name}: ${messageOf(error)}`);
      return false;
    }
  }

  async #read(name: string): Promise<{ link: StoredLink; tokens: Tokens } | undefined> {
    const link = await this.#links.find(name);
    const tokens = link && (await this.#seal.open(link.sealed));
    return link && tokens?.name === name ? { link, tokens } : undefined;
  }

  #sealGrant(name: string, { token, refreshToken, expiresAt }: Grant): Promise<string> {
    const lifetimeMs = expiresAt - Date.now();
    const end = this.#options.store.now() + lifetimeMs;
    const times = Number.isFinite(end) && { expiresAt: end, renewAt: end - Math.min(RENEW_EARLY_MS, lifetimeMs / 2) };
    return this.#seal.seal({ name, token, refreshToken, ...times });
  }
}
