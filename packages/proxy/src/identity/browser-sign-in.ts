import { parseStored, Refusal } from "@hubward/changes";
import { messageOf } from "@hubward/core/internal";
import { type Context, Hono } from "hono";
import { deleteCookie, getCookie, setCookie } from "hono/cookie";
import type { CookieOptions } from "hono/utils/cookie";
import * as client from "openid-client";
import { isPrivateChannel } from "./address.ts";
import { type ClaimNames, type Person, personFrom } from "./person.ts";

/** The gateway's pages as a client of the issuer. */
export interface OidcClient extends ClaimNames {
  issuer: string;
  clientId: string;
  clientSecret?: string;
}

interface Setting {
  /** The page's address. */
  page: URL;
  cookie: CookieOptions;
  /** Makes the browser known as this person's. */
  signIn: (c: Context, person: Person) => Promise<void>;
  log: (line: string) => void;
}

/** A sign-in that has begun. It is kept in the browser that began it, so a stranger makes the store keep nothing. */
interface Attempt {
  verifier: string;
  nonce: string;
  /** The part of the address after #, to come back to. */
  to: string;
}

const ATTEMPT_SECONDS = 600;
const MAX_FRAGMENT = 1000;
const TIMEOUT_SECONDS = 10;

/** The authorization code flow: `sign-in` leads to the issuer, and the issuer to `callback`. */
export function signInRoutes(oidc: OidcClient, { page, cookie, signIn, log }: Setting): Hono {
  const callback = new URL("callback", page);
  let known: client.Configuration | undefined;
  // An issuer that is down at the start must not keep keys from working.
  const configure = async (): Promise<client.Configuration> => (known ??= await discover(oidc));

  function back(to: string, problem?: "expired" | "refused" | "unnamed" | "failed"): URL {
    return Object.assign(new URL(page), { search: problem ? `sign-in=${problem}` : "", hash: to });
  }

  function fail(to: string, error: unknown): URL {
    const isIssuers = error instanceof client.AuthorizationResponseError || error instanceof client.ResponseBodyError;
    if (isIssuers && error.error === "access_denied") return back(to, "refused");
    log(
      `A sign-in at ${page.pathname} failed: ${messageOf(error)}${isIssuers ? ` ${JSON.stringify(error.error)}` : ""}`,
    );
    return back(to, error instanceof Refusal ? "unnamed" : "failed");
  }

  return new Hono()
    .get("/sign-in", async (c) => {
      const to = (c.req.query("to") ?? "").slice(0, MAX_FRAGMENT);
      try {
        const config = await configure();
        const [state, nonce, verifier] = [client.randomState(), client.randomNonce(), client.randomPKCECodeVerifier()];
        // Each has a cookie of its own, since a reviewer may open several links at once. The issuer is another site.
        setCookie(c, nameOf(state), JSON.stringify({ verifier, nonce, to } satisfies Attempt), {
          ...cookie,
          sameSite: "Lax",
          maxAge: ATTEMPT_SECONDS,
        });
        return c.redirect(
          client.buildAuthorizationUrl(config, {
            redirect_uri: callback.href,
            scope: scopeFor(config),
            state,
            nonce,
            code_challenge: await client.calculatePKCECodeChallenge(verifier),
            code_challenge_method: "S256",
          }),
        );
      } catch (error) {
        return c.redirect(fail(to, error));
      }
    })
    .get("/callback", async (c) => {
      const state = c.req.query("state") ?? "";
      const kept = /^[\w-]+$/.test(state) && getCookie(c, nameOf(state), cookie.prefix);
      if (!kept) return c.redirect(back("", "expired"));
      deleteCookie(c, nameOf(state), cookie);
      const attempt = parseStored<Attempt>(kept);
      try {
        // Behind a TLS terminator, the request's own address is not the one that the issuer knows.
        const answer = new URL(new URL(c.req.url).search, callback);
        const person = personFrom(await fetchClaims(await configure(), answer, state, attempt), oidc);
        await signIn(c, person);
        return c.redirect(back(attempt.to));
      } catch (error) {
        return c.redirect(fail(attempt.to, error));
      }
    });
}

function nameOf(state: string): string {
  return `hubward-sign-in-${state}`;
}

function discover({ issuer, clientId, clientSecret }: OidcClient): Promise<client.Configuration> {
  const url = new URL(issuer);
  // oxlint-disable-next-line typescript/no-deprecated -- marked so only to stand out, and used only on loopback
  const overHttp = isPrivateChannel(issuer) && url.protocol === "http:" ? [client.allowInsecureRequests] : [];
  const execute = [client.enableNonRepudiationChecks, ...overHttp];
  return client.discovery(url, clientId, clientSecret, undefined, { execute, timeout: TIMEOUT_SECONDS });
}

/** `groups` is no standard scope, and some issuers refuse one that they do not know. */
function scopeFor(config: client.Configuration): string {
  return `openid profile email${config.serverMetadata().scopes_supported?.includes("groups") ? " groups" : ""}`;
}

/** OpenID Connect Core 5.4 lets an issuer leave all but the subject to its userinfo endpoint. No token is kept. */
async function fetchClaims(
  config: client.Configuration,
  answer: URL,
  expectedState: string,
  { verifier, nonce }: Attempt,
): Promise<Record<string, unknown>> {
  const checks = { expectedState, expectedNonce: nonce, pkceCodeVerifier: verifier };
  const tokens = await client.authorizationCodeGrant(config, answer, checks);
  const claims = tokens.claims();
  if (!claims) throw new Error("The issuer gave no ID token.");
  if (!config.serverMetadata().userinfo_endpoint) return claims;
  return { ...(await client.fetchUserInfo(config, tokens.access_token, claims.sub)), ...claims };
}
