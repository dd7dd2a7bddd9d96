import { setTimeout as delay } from "node:timers/promises";
import type { Tool } from "@hubward/core";
import { digest } from "@hubward/core/internal";
import type { GitHub } from "@hubward/github";
import { kindOf } from "@hubward/github/internal";
import { LRUCache } from "lru-cache";
import type { Caller } from "./call/call.ts";
import { CLASSIC_TOKEN, servesKind, suffice } from "./scopes.ts";

/** How long a request waits to hear of a token's scopes. A later answer still serves the next one. */
const PATIENCE_MS = 1000;
const REMEMBER_MS = 60_000;

interface Inquiry {
  scopes?: string[];
  /** Settles with the answer, or when patience ends. */
  settled: Promise<unknown>;
}

/** What GitHub says of tokens' scopes. Whenever it does not say, nothing is held against a token. */
export class TokenScopes {
  readonly #github: GitHub;
  readonly #known = new LRUCache<string, Inquiry>({ max: 10_000, ttl: REMEMBER_MS });

  constructor(github: GitHub) {
    this.#github = github;
  }

  async of(token: string): Promise<string[] | undefined> {
    const key = digest(token);
    const inquiry = this.#known.get(key) ?? this.#ask(token);
    if (!this.#known.has(key)) this.#known.set(key, inquiry);
    await inquiry.settled;
    return inquiry.scopes;
  }

  /** Those of `tools` that are of use to `caller`. */
  async usable(caller: Caller, tools: Tool[]): Promise<Tool[]> {
    const { token, credential, tokenOfOwner } = caller;
    // With several tokens, one of the others may have what this one lacks.
    if (tokenOfOwner || tools.every((tool) => suffice([], tool))) return tools;
    const held = token ? CLASSIC_TOKEN.test(token) && (await this.of(token)) : credential?.scopes;
    return held ? tools.filter((tool) => suffice(held, tool)) : tools.filter((tool) => servesKind(kindOf(token), tool));
  }

  #ask(token: string): Inquiry {
    const answered = this.#github.scopesOf(token).then(
      (scopes) => (inquiry.scopes = scopes),
      () => undefined,
    );
    const inquiry: Inquiry = { settled: Promise.race([answered, delay(PATIENCE_MS, undefined, { ref: false })]) };
    return inquiry;
  }
}
