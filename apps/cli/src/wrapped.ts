import { basename } from "node:path";
import { digest, redact } from "@hubward/core/internal";
import { connect, type Connection, type ConnectOptions, type Target } from "@hubward/mcp";
import { childEnvironment } from "./child-environment.ts";
import type { StartOptions } from "./built-in.ts";
import type { Store } from "@hubward/store";
import type { Lifetime } from "./lifetime.ts";
import { ERA, POLICY, TEAM } from "./options/proxy-tables.ts";
import type { Values } from "./options/table.ts";
import { APP, OAUTH, OTHER_SERVER, SERVER } from "./options/tables.ts";
import { secretsOf } from "./secrets.ts";
import { warn } from "./terminal.ts";
import { version } from "./version.ts";

export const WRAPPING = { ...POLICY, ...OTHER_SERVER, ...ERA, ...SERVER, ...APP, ...OAUTH };

export type WrappingValues = Values<typeof WRAPPING & typeof TEAM>;

/** A server that has been upgraded is found out after this long. */
const ERA_MS = 7 * 24 * 60 * 60_000;

interface Caller {
  name: string;
  credential?: string;
}

/** The server behind the proxy. */
export interface Wrapped {
  /** Its name in the log and in what is remembered. */
  id: string;
  isBuiltIn: boolean;
  /** It runs as a process of ours. */
  isChild: boolean;
  /** What it is given, and so might give away. */
  secrets: string[];
  open: (caller: Caller, options?: ConnectOptions) => Promise<Connection>;
}

export interface WrapOptions {
  /** Gives the built-in server no credential. */
  anonymous?: boolean;
  /** The proxy's, in which the built-in server journals its writes, and another's era is remembered. */
  store?: Store;
  /** For the built-in server. */
  start?: StartOptions;
  /** Takes a command's error output. */
  log?: (line: string) => void;
  /** The variables that hold callers' own credentials. */
  callersVariables?: () => Promise<string[]>;
}

export function namesServer({ url, stdioServerCmd }: WrappingValues, command: string[]): boolean {
  return command.length > 0 || url !== undefined || stdioServerCmd !== undefined;
}

export async function wrap(
  values: WrappingValues,
  command: string[],
  lifetime: Lifetime,
  { anonymous, store, start, log = warn, callersVariables }: WrapOptions = {},
): Promise<Wrapped> {
  const secrets = secretsOf(values);
  const isBuiltIn = !namesServer(values, command);
  const [name, targetFor] = isBuiltIn
    ? await builtIn(values, lifetime, { anonymous, store, start })
    : other(values, command, secrets, log);
  const id = values.serverId ?? name;
  return {
    id,
    isBuiltIn,
    isChild: !isBuiltIn && values.url === undefined,
    secrets,
    // The built-in server answers a probe at once.
    open: connector(id, values, targetFor, { store: isBuiltIn ? undefined : store, callersVariables }),
  };
}

/** Connects to the server `id`, in the era that it spoke last time. */
export function connector(
  id: string,
  { era }: WrappingValues,
  targetFor: TargetFor,
  { store, callersVariables }: WrapOptions,
): Wrapped["open"] {
  const eras = (era ?? "auto") === "auto" ? store : undefined;
  const key = JSON.stringify(["era", id]);
  return async (caller, options) => {
    const known = await eras?.get(key).catch(() => undefined);
    const connection = await connect(targetFor(caller, (await callersVariables?.()) ?? []), {
      ...options,
      era,
      expectedEra: known === "legacy" || known === "modern" ? known : undefined,
      info: { name: "hubward-proxy", version },
    });
    if (connection.newestEra !== known) await eras?.put(key, connection.newestEra, ERA_MS).catch(() => {});
    return connection;
  };
}

export function remoteTarget(url: string, headers: Record<string, string>, credential: string | undefined): Target {
  if (!credential) return { url, headers };
  const others = Object.entries(headers).filter(([name]) => name.toLowerCase() !== "authorization");
  return { url, headers: { ...Object.fromEntries(others), Authorization: `Bearer ${credential}` } };
}

type TargetFor = (caller: Caller, callersVariables: string[]) => Target;
type NamedTarget = [name: string, targetFor: TargetFor];

async function builtIn(
  values: WrappingValues,
  lifetime: Lifetime,
  { anonymous, store, start }: WrapOptions,
): Promise<NamedTarget> {
  const { localCredentials, startBuiltIn } = await import("./built-in.ts");
  // Only the journal is worth a trip to the proxy's store.
  const started = await startBuiltIn({ ...values, store: undefined }, lifetime, { ...start, journal: store });
  const shared = anonymous ? {} : await localCredentials(started, values);
  return [
    started.sandboxToken ? "sandbox" : started.host.name,
    ({ name, credential }) => ({
      service: started.server.serviceFor({ id: name, ...(credential ? { token: credential } : shared) }),
    }),
  ];
}

function other(values: WrappingValues, words: string[], secrets: string[], log: (line: string) => void): NamedTarget {
  const { url, header = {}, stdioServerCmd } = values;
  if (url !== undefined) {
    const { host, pathname } = new URL(url);
    return [host + pathname, ({ credential }) => remoteTarget(url, header, credential)];
  }
  const [command = stdioServerCmd ?? "", ...args] = words;
  const environmentFor = childEnvironment(values);
  return [
    // A whole command line may hold a token.
    `${words.length > 0 ? basename(command) : "shell"}-${digest([command, args]).slice(0, 8)}`,
    ({ credential }, callersVariables) => ({
      command,
      args,
      shell: words.length === 0,
      env: environmentFor(credential, callersVariables),
      onLog: (line) => log(`server: ${redact(line, credential ? [credential, ...secrets] : secrets)}`),
    }),
  ];
}
