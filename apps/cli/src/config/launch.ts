import { resolve } from "node:path";
import { resolveHost } from "@hubward/github";
import which from "which";
import { SCRIPT } from "../advice.ts";
import { HOST_SIGN_IN } from "../options/identity-tables.ts";
import { ENTRY } from "../options/setup-tables.ts";
import { kebab, type Values } from "../options/table.ts";
import { APP, OAUTH, SERVER, SERVER_STORE, STAGE } from "../options/tables.ts";
import { variableNamed } from "../options/variables.ts";
import { loadEntries } from "../servers/entries.ts";
import type { Invocation } from "../subcommands.ts";
import { namesServer } from "../wrapped.ts";
import type { Entry, Remote } from "./entry.ts";
import type { McpHost } from "./hosts.ts";
import { carry, flagsAsTyped, type Typed } from "./settings.ts";

const STDIO = { ...SERVER, ...SERVER_STORE, ...STAGE, ...APP, ...OAUTH };

/** Homebrew deletes a version's folder when it upgrades, and keeps this link to the current one. */
const NODE = process.execPath.replace(/\/Cellar\/(node[^/]*)\/[^/]+\//, "/opt/$1/");

/** The proxy if there is a policy, or else the server at `--url`, or else the built-in one. */
export async function findEntry(host: McpHost, { options, wrapped }: Invocation): Promise<Entry> {
  const values = options(ENTRY);
  const flags = flagsAsTyped(options, ENTRY);
  const isProxy = values.policy !== undefined;
  if (!isProxy) refuseProxyFlags(flags, wrapped);
  const signIn = options(HOST_SIGN_IN);
  if (!isProxy && values.url !== undefined) return remoteAt(values.url, signIn);
  const [idle] = Object.keys(signIn);
  if (idle) throw new Error(`--${kebab(idle)} is for a server that is running: give --url, without --policy.`);
  if ((flags.header?.length ?? 0) > 1)
    throw new Error("An entry takes its header from $HUBWARD_HEADER, which holds only one.");

  const isBuiltIn = !namesServer(values, wrapped) && values.servers === undefined;
  if (isBuiltIn) resolveHost(values.ghHost);
  const suited = Object.entries(isBuiltIn ? { ...host.flags } : {})
    .filter(([name]) => !(name in values))
    .map(([name, word]): [string, string[]] => [name, [word]]);
  const { args, env, secrets } = carry(
    isProxy ? ENTRY : STDIO,
    { ...flags, ...Object.fromEntries(suited) },
    withGh(values.sandbox ? withoutSecrets(process.env) : process.env),
  );
  const [program, ...rest] = wrapped;
  const server = program === undefined ? [] : ["--", located(program), ...rest];
  const needed = values.servers === undefined ? [] : await listVariables(values.servers);
  return {
    command: NODE,
    args: [SCRIPT, isProxy ? "proxy" : "stdio", ...args, ...server],
    env,
    secrets: [...new Set([...secrets, ...needed.filter((name) => !(name in env))])],
  };
}

/** Those that a file of servers takes from the gateway's environment. Any may be a secret. */
async function listVariables(file: string): Promise<string[]> {
  const { entries } = await loadEntries(file);
  return entries.flatMap(({ variables }) => variables);
}

function remoteAt(url: string, { signIn, keyFrom, clientId }: Values<typeof HOST_SIGN_IN>): Remote {
  if (signIn !== "key" && keyFrom === undefined) return { url, clientId };
  if (signIn === "oauth" || clientId) throw new Error("An entry signs in with a key or with OAuth. Leave one out.");
  return { url, key: { variable: keyFrom } };
}

function refuseProxyFlags(flags: Typed, wrapped: string[]): void {
  const stray = Object.keys(flags).find((name) => name !== "url" && (flags.url !== undefined || !(name in STDIO)));
  const given = wrapped.length > 0 ? "A command after `--`" : stray && `--${kebab(stray)}`;
  if (given) throw new Error(`${given} is for the proxy here, which needs --policy FILE.`);
}

/** The sandbox has tokens of its own. */
function withoutSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => variableNamed(name)?.holds !== "secret"));
}

/** A host that starts from the desktop has a shorter PATH than a shell. */
function withGh(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return { ...env, GH_PATH: which.sync(env.GH_PATH || "gh", { nothrow: true }) ?? undefined };
}

function located(program: string): string {
  const path = which.sync(program, { nothrow: true });
  if (path === null) throw new Error("The program after `--` was not found. Install it, or give its path.");
  return resolve(path);
}
