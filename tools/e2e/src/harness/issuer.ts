import { hash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { exportJWK, generateKeyPair, importJWK, type JWK, type JWTPayload, SignJWT } from "jose";
import { type Configuration, Provider } from "oidc-provider";
import { onTestFinished } from "vitest";
import * as z from "zod";

export interface Account {
  email: string;
  email_verified: boolean;
  groups: string[];
}

export interface IssuerOptions {
  /** Where the dashboard's client may be sent back to. On loopback, any port will do. */
  redirectUris?: string[];
}

/** A real OpenID provider on loopback. Its sign-in page has a link for each account, named as the account is. */
export interface Issuer {
  url: string;
  /** By subject. A change shows in the next token. */
  accounts: Record<string, Account>;
  /** The confidential client. */
  dashboard: { id: string; secret: string };
  /** Does what `account` would in a browser, from an authorization URL, and returns where the issuer sends them. */
  signIn: (url: URL | string, account: string) => Promise<URL>;
  /** The tokens that a public client gets for `resource` by the code flow. */
  tokens: (account: string, resource: string) => Promise<{ access_token: string; id_token: string }>;
  /** A token that the issuer would never give, signed with its key. */
  sign: (claims: JWTPayload, header?: { typ?: string }) => Promise<string>;
  /** Signs with a new key from now on, and publishes that one alone. */
  rotateKey: () => Promise<void>;
  /** While set, every request gets 503. */
  isAway: boolean;
  /** The path of each request so far. */
  requests: string[];
}

const DASHBOARD = { id: "dashboard", secret: "the-dashboard's-secret" };
const HOST = { id: "host", redirectUri: "http://127.0.0.1/callback" };
const HOUR = 3600;

/** Runs until the test ends. */
export async function startIssuer({ redirectUris = [HOST.redirectUri] }: IssuerOptions = {}): Promise<Issuer> {
  const server = createServer((request, response) => void answer(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  const url = `http://127.0.0.1:${typeof address === "object" ? address?.port : ""}`;
  const accounts: Issuer["accounts"] = {
    alice: { email: "alice@example.com", email_verified: true, groups: ["developers"] },
    bob: { email: "bob@example.com", email_verified: true, groups: ["developers", "reviewers"] },
    carol: { email: "carol@example.com", email_verified: true, groups: ["reviewers", "security"] },
    dave: { email: "dave@example.com", email_verified: true, groups: ["operators"] },
    erin: { email: "erin@example.com", email_verified: true, groups: [] },
    unverified: { email: "bob@example.com", email_verified: false, groups: [] },
  };
  let key = await createKey();
  let provider = new Provider(url, configure(key, accounts, redirectUris));

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = new URL(request.url ?? "/", url);
    issuer.requests.push(pathname);
    if (issuer.isAway) return void response.writeHead(503).end();
    if (!pathname.startsWith("/interaction/")) return provider.callback()(request, response);
    const accountId =
      searchParams.get("account") ?? (await provider.interactionDetails(request, response)).session?.accountId;
    if (accountId) return provider.interactionFinished(request, response, { login: { accountId }, consent: {} });
    const links = Object.keys(accounts).map((name) => `<p><a href="?account=${name}">${name}</a>`);
    response.writeHead(200, { "content-type": "text/html" }).end(`<title>Sign in</title>${links.join("")}`);
  }

  const issuer: Issuer = {
    url,
    accounts,
    dashboard: DASHBOARD,
    isAway: false,
    requests: [],
    signIn,
    tokens: (account, resource) => fetchTokens(url, account, resource),
    sign: async (claims, header = { typ: "at+jwt" }) =>
      new SignJWT(claims).setProtectedHeader({ alg: "ES256", kid: key.kid, ...header }).sign(await importJWK(key)),
    async rotateKey() {
      key = await createKey();
      provider = new Provider(url, configure(key, accounts, redirectUris));
    },
  };
  return issuer;
}

async function createKey(): Promise<JWK> {
  const { privateKey } = await generateKeyPair("ES256", { extractable: true });
  return { ...(await exportJWK(privateKey)), kid: randomUUID(), alg: "ES256" };
}

function configure(key: JWK, accounts: Issuer["accounts"], redirectUris: string[]): Configuration {
  return {
    jwks: { keys: [key] },
    cookies: { keys: ["for-tests"] },
    clientDefaults: { id_token_signed_response_alg: "ES256" },
    // RFC 8252 lets a native client choose its port on loopback, which a test learns only later.
    clients: [
      { client_id: DASHBOARD.id, client_secret: DASHBOARD.secret, redirect_uris: redirectUris },
      { client_id: HOST.id, token_endpoint_auth_method: "none" as const, redirect_uris: [HOST.redirectUri] },
    ].map((client) => ({ ...client, application_type: "native" })),
    claims: { openid: ["sub"], email: ["email", "email_verified", "groups"], groups: ["groups"], profile: ["name"] },
    conformIdTokenClaims: false,
    findAccount: (_context, sub) => accounts[sub] && { accountId: sub, claims: () => ({ sub, ...accounts[sub] }) },
    extraTokenClaims: (_context, token) => ("accountId" in token ? { ...accounts[token.accountId] } : undefined),
    // Everybody consents to all that is asked.
    async loadExistingGrant({ oidc: { provider, client, session, params } }) {
      const grant = new provider.Grant({ clientId: client?.clientId, accountId: session?.accountId });
      const { scope, resource } = params ?? {};
      if (typeof scope === "string") grant.addOIDCScope(scope);
      if (typeof scope === "string" && typeof resource === "string") grant.addResourceScope(resource, scope);
      await grant.save();
      return grant;
    },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: true },
      resourceIndicators: {
        enabled: true,
        useGrantedResource: () => true,
        getResourceServerInfo: (_context, audience) => ({ audience, scope: "email", accessTokenFormat: "jwt" }),
      },
    },
    renderError: (context, { error, error_description }) => void (context.body = `${error}: ${error_description}`),
    ttl: { AccessToken: HOUR, Grant: HOUR, IdToken: HOUR, Interaction: HOUR, RefreshToken: HOUR, Session: HOUR },
  };
}

async function signIn(start: URL | string, account: string): Promise<URL> {
  const cookies = new Map<string, string>();
  let url = new URL(start);
  const { origin } = url;
  while (url.origin === origin) {
    if (url.pathname.startsWith("/interaction/")) url.searchParams.set("account", account);
    const response = await fetch(url, { redirect: "manual", headers: { cookie: [...cookies.values()].join("; ") } });
    for (const [pair = ""] of response.headers.getSetCookie().map((line) => line.split(";")))
      cookies.set(pair.slice(0, pair.indexOf("=")), pair);
    const [location, page] = [response.headers.get("location"), await response.text()];
    if (location === null) throw new Error(`The issuer answered ${response.status}: ${page}`);
    url = new URL(location, url);
  }
  return url;
}

async function fetchTokens(url: string, account: string, resource: string): ReturnType<Issuer["tokens"]> {
  const verifier = randomUUID() + randomUUID();
  const client = { client_id: HOST.id, redirect_uri: HOST.redirectUri, resource };
  const asked = new URLSearchParams({
    ...client,
    response_type: "code",
    scope: "openid email",
    code_challenge: hash("sha256", verifier, "base64url"),
    code_challenge_method: "S256",
  });
  const code = (await signIn(`${url}/auth?${asked.toString()}`, account)).searchParams.get("code") ?? "";
  const body = new URLSearchParams({ ...client, grant_type: "authorization_code", code, code_verifier: verifier });
  const response = await fetch(`${url}/token`, { method: "POST", body });
  if (!response.ok) throw new Error(`The issuer gave no token: ${await response.text()}`);
  return z.object({ access_token: z.string(), id_token: z.string() }).parse(await response.json());
}
