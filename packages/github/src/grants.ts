import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Headers } from "./reply.ts";

/** `scoped` is a classic or an OAuth app's token, and `app-user` one with which a GitHub App acts for a user. */
export type TokenKind = "scoped" | "fine-grained" | "app-user" | "installation";

/** What is known of a token without asking GitHub. */
export interface Grant {
  kind?: TokenKind;
  /** A scoped token's, as the last reply named them. */
  scopes?: string[];
  /** An installation's, if its token was made here. GitHub lists no other token's. */
  permissions?: Partial<Record<string, string>>;
}

const SCOPES_MS = 60_000;

const KINDS: [RegExp, TokenKind][] = [
  [/^gh[po]_|^[\da-f]{40}$/, "scoped"],
  [/^github_pat_/, "fine-grained"],
  [/^ghu_/, "app-user"],
  [/^ghs_/, "installation"],
];

export function kindOf(token: string | undefined): TokenKind | undefined {
  return KINDS.find(([prefix]) => prefix.test(token ?? ""))?.[1];
}

/** An app's user token comes with the header too, empty, although it is not limited by scopes. */
export function scopesIn(headers: Headers, token: string | undefined): string[] | undefined {
  if ((kindOf(token) ?? "scoped") !== "scoped") return undefined;
  return headers["x-oauth-scopes"]?.split(/[\s,]+/).filter(Boolean);
}

/** What GitHub has said in passing of each token. */
export class Grants {
  readonly #known = new LRUCache<string, Grant>({ max: 10_000 });

  of(token: string): Grant {
    return { kind: kindOf(token), ...this.#known.get(hash("sha256", token)) };
  }

  note(token: string, grant: Grant): void {
    // A user can change a token's scopes at any time, while an installation's token keeps its permissions.
    this.#known.set(hash("sha256", token), grant, { ttl: grant.scopes ? SCOPES_MS : 0 });
  }

  observe(token: string | undefined, headers: Headers): void {
    const scopes = scopesIn(headers, token);
    if (token && scopes) this.note(token, { scopes });
  }
}
