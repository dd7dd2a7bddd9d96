import { localUser } from "@hubward/core/internal";
import { type Host, resolveHost } from "@hubward/github";
import { findToken, ownerTokens } from "@hubward/github/internal";
import type { Service } from "@hubward/mcp";
import { type Caller, createServer, type Server, type ServerOptions } from "@hubward/server";
import type { Store } from "@hubward/store";
import { composeWith } from "./compose.ts";
import { loadCustomTools } from "./custom-tools.ts";
import type { Lifetime } from "./lifetime.ts";
import { Log } from "./log.ts";
import type { ServerValues, SignInValues } from "./options/tables.ts";
import { variableNamed } from "./options/variables.ts";
import { loadTexts } from "./texts.ts";
import { version } from "./version.ts";

/** The GitHub that the server talks to. */
export interface Destination {
  host: Host;
  /** The default user's token, when the host is the sandbox. */
  sandboxToken?: string;
}

export interface BuiltIn extends Destination {
  server: Server;
  /** The one that `--store` names. */
  store: Store | undefined;
  log: Log;
  env: NodeJS.ProcessEnv;
}

export interface StartOptions extends Pick<ServerOptions, "compose" | "staging"> {
  /** Lists a tool even if the token lacks its scope: a person who names one is better served by GitHub's refusal. */
  everyTool?: boolean;
  journal?: Store;
  /** A GitHub that has been chosen, or started, already. */
  destination?: Destination;
  /** Where its credentials and texts are read, in place of the process's environment. */
  env?: NodeJS.ProcessEnv;
}

export async function startBuiltIn(
  values: ServerValues,
  lifetime: Lifetime,
  options: StartOptions = {},
): Promise<BuiltIn> {
  const { env = process.env } = options;
  const log = new Log(values, env);
  const customTools = await loadCustomTools(values.customTools);
  const { host, sandboxToken } = options.destination ?? (await openDestination(values, lifetime));
  const store =
    values.store === undefined
      ? undefined
      : await lifetime.own((await import("@hubward/store")).openStore(values.store));
  const server = await lifetime.own(
    createServer({
      ...values,
      customTools,
      compose: options.compose ?? composeWith(),
      staging: options.staging,
      host,
      store,
      journal: options.journal,
      sandbox: sandboxToken !== undefined,
      outputSchemas: !values.noOutputSchemas,
      redact: !values.noRedact,
      secrets: ownSecrets(values, env),
      lockdown: values.lockdownMode,
      accessCacheMs: values.repoAccessCacheTtl,
      // Only a scenario file can give the sandbox's user fewer than all scopes.
      hideByScope: !options.everyTool && values.sandbox !== true,
      texts: await loadTexts(log, { exports: values.exportTranslations, env }),
      version,
      log: log.write,
    }),
  );
  return { server, store, host, log, env, sandboxToken };
}

function ownSecrets({ oauthClientSecret }: ServerValues & Partial<SignInValues>, env: NodeJS.ProcessEnv): string[] {
  const variables = Object.entries(env).filter(([name]) => variableNamed(name)?.holds === "secret");
  return [oauthClientSecret, ...variables.map(([, value]) => value)].flatMap((secret) => secret?.trim() ?? []);
}

export async function openDestination({ sandbox, ghHost }: ServerValues, lifetime: Lifetime): Promise<Destination> {
  if (!sandbox) return { host: resolveHost(ghHost) };
  const { ownSandbox } = await import("./own-sandbox.ts");
  const { host, token } = await ownSandbox({ scenario: sandbox === true ? undefined : sandbox }, lifetime);
  return { host, sandboxToken: token };
}

/** What a staged file calls the GitHub of these options. The sandbox has another port each time. */
export function hostNameOf({ sandbox, ghHost }: ServerValues): string {
  return sandbox ? "sandbox" : resolveHost(ghHost).name;
}

/** The built-in server as the person running the command sees it. */
export async function localService(
  values: ServerValues & SignInValues,
  lifetime: Lifetime,
  options?: StartOptions,
): Promise<{ service: Service; log: Log }> {
  const builtIn = await startBuiltIn(values, lifetime, options);
  const credentials = await localCredentials(builtIn, values);
  return { service: builtIn.server.serviceFor({ id: localUser(), ...credentials }), log: builtIn.log };
}

export async function localCredentials(builtIn: BuiltIn, values: SignInValues): Promise<Omit<Caller, "id">> {
  const { log, sandboxToken } = builtIn;
  // The user's real credentials never go to a sandbox.
  const credentials = sandboxToken
    ? { token: sandboxToken }
    : { ...(await mainCredentials(builtIn, values)), tokenOfOwner: ownerTokens(builtIn.env) };
  log.hide(credentials.token);
  log.hide(values.oauthClientSecret);
  return credentials;
}

type SignIn = { method: "app" | "token" } | { method: "oauth"; clientId: string };

/** What was set up for this server comes before what `gh` happens to have. */
export function chooseSignIn(
  { appId, appInstallationId, appPrivateKeyPath, oauthClientId }: SignInValues,
  env = process.env,
): SignIn {
  const { GITHUB_APP_PRIVATE_KEY, GITHUB_PERSONAL_ACCESS_TOKEN } = env;
  if (appId || appInstallationId || appPrivateKeyPath || GITHUB_APP_PRIVATE_KEY) return { method: "app" };
  if (oauthClientId && !GITHUB_PERSONAL_ACCESS_TOKEN?.trim()) return { method: "oauth", clientId: oauthClientId };
  return { method: "token" };
}

async function mainCredentials({ server, host, env }: BuiltIn, values: SignInValues): Promise<Omit<Caller, "id">> {
  const signIn = chooseSignIn(values, env);
  if (signIn.method === "token") return { token: (await findToken(host, env))?.token };
  const { appCredential, loginCredential } = await import("./sign-in.ts");
  return {
    credential:
      signIn.method === "oauth"
        ? loginCredential(server.github, signIn.clientId, values)
        : await appCredential(server.github, values, env),
  };
}
