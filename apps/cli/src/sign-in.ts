import { readFile } from "node:fs/promises";
import type { GitHub } from "@hubward/github";
import type { Credential } from "@hubward/github/internal";
import { installation, oauthLogin, type OAuthOptions } from "@hubward/github/sign-in";
import { LOGIN_SCOPES } from "@hubward/server/internal";
import isInsideContainer from "is-inside-container";
import type { SignInValues } from "./options/tables.ts";

export async function appCredential(github: GitHub, values: SignInValues, env = process.env): Promise<Credential> {
  const { appId, appInstallationId: installationId, appPrivateKeyPath: path, oauthClientId } = values;
  if (env.GITHUB_PERSONAL_ACCESS_TOKEN?.trim() || oauthClientId) {
    const other = oauthClientId ? "--oauth-client-id" : "GITHUB_PERSONAL_ACCESS_TOKEN";
    throw new Error(`Both a GitHub App and ${other} are set, so it is not clear who is to act. Remove one.`);
  }
  const privateKey = path === undefined ? env.GITHUB_APP_PRIVATE_KEY : await readKeyFile(path);
  if (appId && installationId && privateKey) return installation(github, { appId, installationId, privateKey });
  const missing = [
    !appId && "--app-id",
    !installationId && "--app-installation-id",
    !privateKey && "a key in --app-private-key-path or GITHUB_APP_PRIVATE_KEY",
  ];
  throw new Error(`A GitHub App also needs ${missing.filter(Boolean).join(" and ")}.`);
}

function readKeyFile(path: string): Promise<string> {
  return readFile(path, "utf8").catch(({ code }: NodeJS.ErrnoException) => {
    // The value is not repeated, since people paste the key itself there.
    throw new Error(`The file that --app-private-key-path names cannot be read (${code}).`);
  });
}

export function loginCredential(github: GitHub, clientId: string, values: SignInValues): Credential {
  const { oauthClientSecret: clientSecret, oauthScopes, oauthCallbackPort: port = 0 } = values;
  const scopes = oauthScopes?.length ? oauthScopes : [...LOGIN_SCOPES];
  return oauthLogin(github, { clientId, clientSecret, scopes, browser: browserFor(port, clientSecret) });
}

/** Nothing where the device flow is the one that can work. GitHub wants the secret even with PKCE. */
function browserFor(port: number, clientSecret: string | undefined): OAuthOptions["browser"] {
  const { env } = process;
  const contained = isInsideContainer();
  const hasDisplay = ["darwin", "win32"].includes(process.platform)
    ? !env.SSH_CONNECTION
    : env.DISPLAY || env.WAYLAND_DISPLAY;
  if (hasDisplay && !contained) return port > 0 || clientSecret ? { port, open: openPage } : undefined;
  // A port that a container publishes does not lead to its loopback.
  return port > 0 ? { port, address: contained ? "0.0.0.0" : undefined } : undefined;
}

function openPage(url: string): void {
  // The user is given the address as well, so a browser that will not start is no failure.
  import("open").then(({ default: open }) => open(url)).catch(() => {});
}
