import { findToken, type Host, ownerTokens, resolveHost } from "@hubward/github";
import type { Service } from "@hubward/mcp";
import { type Caller, createServer, type Server } from "@hubward/server";
import { openStore } from "@hubward/store";
import type { Lifetime } from "./lifetime.ts";
import { localUser } from "./local-user.ts";
import { Log } from "./log.ts";
import type { ServerValues, SignInValues } from "./options/tables.ts";
import { loadTexts } from "./texts.ts";
import { version } from "./version.ts";

export interface BuiltIn {
  server: Server;
  host: Host;
  log: Log;
  /** The default user's token, when the host is the sandbox. */
  sandboxToken: string | undefined;
}

interface Wishes {
  /** Lists a tool even if the token lacks its scope: a person who names one is better served by GitHub's refusal. */
  everyTool?: boolean;
}

export async function startBuiltIn(values: ServerValues, lifetime: Lifetime, wishes: Wishes = {}): Promise<BuiltIn> {
  const { sandbox: scenario } = values;
  const log = new Log(values);
  const sandbox = scenario
    ? await (
        await import("./own-sandbox.ts")
      ).ownSandbox({ scenario: scenario === true ? undefined : scenario }, lifetime)
    : undefined;
  const host = resolveHost(sandbox?.url ?? values.ghHost);
  const store = values.store === undefined ? undefined : await lifetime.own(openStore(values.store));
  const server = await lifetime.own(
    createServer({
      ...values,
      host,
      store,
      sandbox: Boolean(sandbox),
      outputSchemas: !values.noOutputSchemas,
      lockdown: values.lockdownMode,
      accessCacheMs: values.repoAccessCacheTtl,
      // Only a scenario file can give the sandbox's user fewer than all scopes.
      hideByScope: !wishes.everyTool && scenario !== true,
      texts: await loadTexts(log, { exports: values.exportTranslations }),
      version,
      log: log.write,
    }),
  );
  return { server, host, log, sandboxToken: sandbox?.token };
}

/** The built-in server as the person running the command sees it. */
export async function localService(
  values: ServerValues & SignInValues,
  lifetime: Lifetime,
  wishes?: Wishes,
): Promise<{ service: Service; log: Log }> {
  const builtIn = await startBuiltIn(values, lifetime, wishes);
  const credentials = await localCredentials(builtIn, values);
  return { service: builtIn.server.serviceFor({ id: localUser(), ...credentials }), log: builtIn.log };
}

export async function localCredentials(builtIn: BuiltIn, values: SignInValues): Promise<Omit<Caller, "id">> {
  const { log, sandboxToken } = builtIn;
  // Their real credentials never go to a sandbox.
  const credentials = sandboxToken
    ? { token: sandboxToken }
    : { ...(await mainCredentials(builtIn, values)), tokenOfOwner: ownerTokens(process.env) };
  log.hide(credentials.token);
  log.hide(values.oauthClientSecret);
  return credentials;
}

/** What was set up for this server comes before what `gh` happens to have. */
async function mainCredentials({ server, host }: BuiltIn, values: SignInValues): Promise<Omit<Caller, "id">> {
  const { env } = process;
  const { appId, appInstallationId, appPrivateKeyPath, oauthClientId } = values;
  if (appId || appInstallationId || appPrivateKeyPath || env.GITHUB_APP_PRIVATE_KEY) {
    return { credential: await (await import("./sign-in.ts")).appCredential(server.github, values) };
  }
  if (oauthClientId && !env.GITHUB_PERSONAL_ACCESS_TOKEN?.trim()) {
    return { credential: (await import("./sign-in.ts")).loginCredential(server.github, oauthClientId, values) };
  }
  return { token: (await findToken(host, env))?.token };
}
