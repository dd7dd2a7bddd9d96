import { isObject, messageOf } from "@hubward/core/internal";
import { createRemoteJWKSet, errors, type JWTVerifyGetKey } from "jose";
import { isPrivateChannel } from "./address.ts";

const TIMEOUT_MS = 5000;
/** A token that names an unknown key has the keys fetched again, but no more often than this. */
const COOLDOWN_MS = 1000;

/** The issuer cannot be asked, so nothing is known of the token. */
export class IssuerAway extends Error {}

interface Discovered {
  /** As the issuer itself writes it, which is how its tokens do. */
  issuer: string;
  findKey: JWTVerifyGetKey;
}

/** What an issuer publishes. It is asked when first needed, so a gateway starts, and serves keys, without it. */
export class IssuerKeys {
  readonly #url: string;
  #discovered: Promise<Discovered> | undefined;

  constructor(url: string) {
    if (!isPrivateChannel(url)) throw new Error("The issuer's URL must be https, unless it is on this machine.");
    this.#url = url;
  }

  /** Rejects with `IssuerAway`. */
  discover(): Promise<Discovered> {
    return (this.#discovered ??= discover(this.#url).catch((error: unknown) => {
      this.#discovered = undefined;
      throw away(error);
    }));
  }
}

async function discover(url: string): Promise<Discovered> {
  const address = `${withoutSlash(url)}/.well-known/openid-configuration`;
  const response = await fetch(address, { redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const metadata: unknown = await response.json().catch(() => undefined);
  const { issuer, jwks_uri: keysUrl } = response.ok && isObject(metadata) ? metadata : {};
  if (typeof issuer !== "string" || typeof keysUrl !== "string")
    throw new Error(`${address} answered ${response.status}, without an issuer's metadata`);
  if (withoutSlash(issuer) !== withoutSlash(url)) throw new Error(`${address} describes another issuer, ${issuer}`);
  if (!isPrivateChannel(keysUrl)) throw new Error(`${address} has its keys at a URL that is not https`);

  const keys = createRemoteJWKSet(new URL(keysUrl), { timeoutDuration: TIMEOUT_MS, cooldownDuration: COOLDOWN_MS });
  const findKey: JWTVerifyGetKey = (header, token) =>
    keys(header, token).catch((error: unknown) => {
      const isTokens = error instanceof errors.JWKSNoMatchingKey || error instanceof errors.JWKSMultipleMatchingKeys;
      throw isTokens ? error : away(error);
    });
  return { issuer, findKey };
}

function away(error: unknown): IssuerAway {
  const cause = error instanceof Error && error.cause ? `: ${messageOf(error.cause)}` : "";
  return new IssuerAway(messageOf(error) + cause);
}

function withoutSlash(url: string): string {
  return url.replace(/\/$/, "");
}
