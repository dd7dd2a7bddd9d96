import { hash } from "node:crypto";
import type { GitHub } from "../github.ts";
import type { AppClient } from "../revoke.ts";
import { exchange, type Grant, OAuthRefusal } from "./grant.ts";

/** What ties GitHub's answer to the browser that was sent there. */
interface Attempt {
  redirectUri: string;
  state: string;
  verifier: string;
}

/** A GitHub App's sign-in of its users, for a web server that keeps their tokens itself. */
export interface WebFlow {
  /** Whose tokens these are: the app, at its host. */
  id: string;
  addressFor(attempt: Attempt): string;
  redeem(code: string, attempt: Attempt): Promise<{ login: string; grant: Grant }>;
  /** Ends the tokens that it replaces. Gives nothing if the refresh token has ended or was revoked. */
  refresh(refreshToken: string): Promise<Grant | undefined>;
  /** Ends all that the token's user has granted the app. */
  revoke(token: string): Promise<void>;
}

export function webFlow(github: GitHub, app: AppClient): WebFlow {
  // A GitHub App's tokens have its permissions, and no scopes.
  const client = { github, ...app, scopes: [] };
  return {
    id: `${github.host.name}/${app.clientId}`,
    addressFor({ redirectUri, state, verifier }) {
      const query = new URLSearchParams({
        client_id: app.clientId,
        redirect_uri: redirectUri,
        state,
        code_challenge: hash("sha256", verifier, "base64url"),
        code_challenge_method: "S256",
        // Otherwise GitHub takes, unasked, whichever account the browser last used.
        prompt: "select_account",
      });
      return `${github.host.web}/login/oauth/authorize?${query.toString()}`;
    },
    async redeem(code, { redirectUri, verifier }) {
      const grant = await exchange(client, { code, code_verifier: verifier, redirect_uri: redirectUri });
      const { login } = await github.reader({ token: grant.token }).rest("GET /user", {});
      return { login, grant };
    },
    refresh: (refresh_token) =>
      exchange(client, { grant_type: "refresh_token", refresh_token }).catch((error: unknown) => {
        // Any other refusal, such as of the app's secret, is no fault of this token.
        if (error instanceof OAuthRefusal && error.error === "bad_refresh_token") return undefined;
        throw error;
      }),
    revoke: (token) => github.revokeGrant(app, token),
  };
}
