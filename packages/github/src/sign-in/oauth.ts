import { Failure } from "@hubward/core/internal";
import type { GitHub } from "../github.ts";
import { type BrowserOptions, startBrowserFlow } from "./browser-flow.ts";
import { type Credential, isFresh, type Login, singleFlight } from "./credential.ts";
import { startDeviceFlow } from "./device-flow.ts";
import { type Client, exchange, type Grant, loginFailed, OAuthRefusal } from "./grant.ts";

export interface OAuthOptions {
  clientId: string;
  clientSecret?: string;
  scopes: string[];
  /** Chooses the authorization-code flow. Without it, the user types a code. */
  browser?: BrowserOptions;
}

const ATTEMPT_MS = 5 * 60_000;

/** Signs the user in when a token is first needed. The token lives in memory, and is refreshed if it expires. */
export function oauthLogin(github: GitHub, { browser, ...options }: OAuthOptions): Credential {
  const client: Client = { github, ...options };
  let held: Grant | undefined;
  let waiting: Login | undefined;
  /** Why the last attempt failed, until a call has been told. */
  let unreported: Failure | undefined;

  async function refresh(refresh_token: string): Promise<Grant | undefined> {
    try {
      return await exchange(client, { grant_type: "refresh_token", refresh_token });
    } catch (error) {
      // After a network fault the refresh token is still good, so only a refusal leads to a new login.
      if (error instanceof OAuthRefusal) return undefined;
      throw error;
    }
  }

  async function begin(): Promise<Login> {
    const attempt = new AbortController();
    const { grant, ...prompt } = await (browser
      ? startBrowserFlow(client, browser, attempt.signal)
      : startDeviceFlow(client, attempt.signal));
    function cancel(): void {
      attempt.abort();
      unreported = undefined;
    }
    const deadline = setTimeout(cancel, ATTEMPT_MS).unref();
    const token = grant
      .then(
        (granted) => (held = granted).token,
        (error: unknown) => {
          unreported = error instanceof Failure ? error : undefined;
          throw unreported ?? loginFailed("it was cancelled, or not finished in five minutes");
        },
      )
      .finally(() => {
        clearTimeout(deadline);
        waiting = undefined;
      });
    // Often no call is waiting when an attempt ends.
    token.catch(() => {});
    waiting = { ...prompt, token, cancel, resumed: true };
    return { ...waiting, resumed: false };
  }

  return {
    scopes: options.scopes,
    current: singleFlight(async () => {
      const failure = unreported;
      unreported = undefined;
      if (failure) throw failure;
      if (held && !isFresh(held)) held = held.refreshToken ? await refresh(held.refreshToken) : undefined;
      return held?.token ?? waiting ?? begin();
    }),
  };
}
