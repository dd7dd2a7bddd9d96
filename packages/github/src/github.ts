import { type JsonObject, proxySettings } from "@hubward/core/internal";
import { ReplyCache } from "./cache.ts";
import { createClient, type CachingReader, type Writer } from "./client.ts";
import { type Clock, systemClock } from "./clock.ts";
import { postForm } from "./form.ts";
import { Grants } from "./grants.ts";
import type { Host } from "./host.ts";
import { RateLimits } from "./rate-limits.ts";
import { type AppClient, revokeGrant } from "./revoke.ts";
import { scopesOf } from "./scopes.ts";
import { type Access, Session, type Shared } from "./session.ts";
import type { Environment } from "./token.ts";
import { Transport } from "./transport.ts";

export interface GitHubOptions {
  host: Host;
  userAgent: string;
  /** Where `HTTPS_PROXY` and `NO_PROXY` are read; the process's environment by default. */
  env?: Environment;
  /** How long a request may go without progress; 30 s by default. */
  timeoutMs?: number;
  /** How long a request other than a download may take in all; 2 minutes by default. */
  deadlineMs?: number;
  /** The pause before each further attempt at a request; 100 and 400 ms by default. */
  retryPausesMs?: number[];
  /** For a test that would rather not wait for rate limits and retries. */
  clock?: Clock;
}

export interface GitHub {
  readonly host: Host;
  reader(access: Access): CachingReader;
  /** Make one for each write, however many requests that takes: the pace may refuse only its first. */
  writer(access: Access): Writer;
  /** In a run of writes, lets the second pass that the next one would have to wait. */
  restBeforeWrite(access: Access): Promise<void>;
  /** The scopes of a classic or OAuth token. Other kinds have none to tell. */
  scopesOf(token: string): Promise<string[] | undefined>;
  /** What is known of tokens without asking. */
  readonly grants: Grants;
  /** Posts to one of the OAuth endpoints, which lie outside the API. */
  postForm(path: string, fields: Record<string, string>): Promise<JsonObject>;
  /** Ends all that the user of `token` has granted the app. */
  revokeGrant(app: AppClient, token: string): Promise<void>;
  /** Lets writes that are under way finish, then ends all reads and connections. */
  close(): Promise<void>;
}

/** Make one for the process: it holds the connections, and each token's cache and rate limits. */
export function createGitHub(options: GitHubOptions): GitHub {
  const {
    host,
    userAgent,
    env = process.env,
    timeoutMs = 30_000,
    deadlineMs = 120_000,
    retryPausesMs = [100, 400],
    clock = systemClock,
  } = options;
  const proxy = proxySettings(env);
  const shared: Shared = {
    host,
    // It may carry an MCP client's name, which can be any text.
    userAgent: userAgent.replaceAll(/[^ -~]/g, "_"),
    transport: new Transport(proxy, timeoutMs, deadlineMs),
    sharedReads: new Map(),
    cache: new ReplyCache(),
    limits: new RateLimits(clock),
    grants: new Grants(),
    retryPausesMs,
    clock,
  };
  return {
    host,
    reader: (access) => createClient(new Session(shared, access, { mayWrite: false })),
    writer: (access) => createClient(new Session(shared, access, { mayWrite: true })),
    restBeforeWrite: (access) => new Session(shared, access, { mayWrite: false }).rest(),
    scopesOf: (token) => scopesOf(shared, token, { proxied: proxy.httpsProxy !== "" }),
    grants: shared.grants,
    postForm: (path, fields) => postForm(shared, path, fields),
    revokeGrant: (app, token) => revokeGrant(shared, app, token),
    close: () => shared.transport.close(),
  };
}
