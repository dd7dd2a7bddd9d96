import { Refusal } from "@hubward/changes";
import { Hono } from "hono";
import { errors, jwtVerify, type JWTVerifyResult } from "jose";
import { isPrivateChannel } from "./address.ts";
import { IssuerKeys } from "./issuer-keys.ts";
import { type ClaimNames, type Person, personFrom, requireUniqueClaim } from "./person.ts";

export interface ResourceServerOptions extends ClaimNames {
  issuer: string;
  /** Where people reach the gateway, without a slash at the end. With port 0 it is known only once that listens. */
  publicUrl: () => string;
  /** What a token may name as its audience, beside the gateway's own address. */
  audience?: string;
  /** What hosts ask the issuer for. */
  scopes?: string[];
}

const WELL_KNOWN = "/.well-known/oauth-protected-resource";
/** Neither `none`, nor those for which a published key would serve as the secret. */
const ALGORITHMS = ["RS", "PS", "ES"]
  .flatMap((family) => [256, 384, 512].map((bits) => family + bits))
  .concat("EdDSA", "Ed25519");
const CLOCK_TOLERANCE_SECONDS = 10;

/** The gateway as an OAuth resource server, which is how MCP has hosts sign their users in. */
export class ResourceServer {
  /** The metadata of RFC 9728. */
  readonly routes: Hono;
  readonly #options: ResourceServerOptions;
  readonly #scopes: string[];
  readonly #keys: IssuerKeys;

  constructor(options: ResourceServerOptions) {
    requireUniqueClaim(options);
    if (!isPrivateChannel(options.publicUrl()))
      throw new Error("People who sign in need an https address. Give the gateway's in --public-url.");
    this.#options = options;
    this.#scopes = options.scopes ?? ["openid", "email"];
    if (!this.#scopes.every((scope) => /^[!#-[\]-~]+$/.test(scope)))
      throw new Error("A scope has only printable ASCII, without quotation marks or backslashes.");
    this.#keys = new IssuerKeys(options.issuer);
    this.routes = new Hono().get(`${WELL_KNOWN}/*`, async (c) => {
      const paths = ["", "/mcp", new URL(this.url).pathname];
      if (!paths.includes(c.req.path.slice(WELL_KNOWN.length))) return c.notFound();
      return c.json(await this.#describe(), 200, { "Access-Control-Allow-Origin": "*" });
    });
  }

  /** The `WWW-Authenticate` of a 401. RFC 6750 names an error only to a request that has brought a token. */
  challenge({ hasToken }: { hasToken: boolean }): string {
    const metadata = `${this.#options.publicUrl()}${WELL_KNOWN}/mcp`;
    return `Bearer ${hasToken ? 'error="invalid_token", ' : ""}resource_metadata="${metadata}", scope="${this.#scopes.join(" ")}"`;
  }

  /** Whose access token this is. Rejects with a `Refusal`, or with `IssuerAway`. */
  async authenticate(token: string): Promise<Person> {
    const { issuer, findKey } = await this.#keys.discover();
    const verified = await jwtVerify(token, findKey, {
      issuer,
      audience: [this.url, this.#options.audience ?? this.url],
      algorithms: ALGORITHMS,
      requiredClaims: ["exp"],
      clockTolerance: CLOCK_TOLERANCE_SECONDS,
    }).catch((error: unknown) => {
      throw error instanceof errors.JOSEError ? new Refusal("unauthenticated", this.#explain(error)) : error;
    });
    if (!isBearerAccessToken(verified)) throw new Refusal("unauthenticated", "The token is not a bearer access token.");
    return personFrom(verified.payload, this.#options);
  }

  /** The resource that tokens must be for. */
  get url(): string {
    return `${this.#options.publicUrl()}/mcp`;
  }

  async #describe(): Promise<object> {
    // Clients compare it to the letter with what the issuer says of itself.
    const { issuer } = await this.#keys.discover().catch(() => this.#options);
    return {
      resource: this.url,
      resource_name: "Hubward",
      authorization_servers: [issuer],
      scopes_supported: this.#scopes,
      bearer_methods_supported: ["header"],
    };
  }

  #explain(error: errors.JOSEError): string {
    if (error instanceof errors.JWTExpired) return "The token has expired.";
    if (!(error instanceof errors.JWTClaimValidationFailed))
      return "The token is not a JWT that the issuer has signed.";
    if (error.claim === "aud") return `The token's audience is not ${this.#options.audience ?? this.url}.`;
    return `The token's ${error.claim} claim is missing or wrong.`;
  }
}

/**
 * An ID token has the same signature, and may have the same audience. RFC 9068 marks an access token by its type, and
 * issuers that predate it by a scope. One that is bound to a key would need a proof, which is not checked here.
 */
function isBearerAccessToken({ protectedHeader: { typ = "JWT" }, payload }: JWTVerifyResult): boolean {
  if (payload.cnf !== undefined) return false;
  if (/^(?:application\/)?at\+jwt$/i.test(typ)) return true;
  // Keycloak's tokens say what they are in `typ`, and Cognito's in `token_use`.
  const { typ: kind = "Bearer", token_use: use = "access", scope, scp, at_hash } = payload;
  return /^jwt$/i.test(typ) && kind === "Bearer" && use === "access" && (scope ?? scp) !== undefined && !at_hash;
}
