import { realpathSync } from "node:fs";
import { delimiter } from "node:path";
import { FormatError } from "@hubward/core/formats";
import { messageOf, redact, unquote } from "@hubward/core/internal";
import { resolveHost } from "@hubward/github";
import type { Connection } from "@hubward/mcp";
import type { GatewayServer } from "@hubward/proxy";
import { hostNameOf } from "../built-in.ts";
import { childEnvironment, signsIn } from "../child-environment.ts";
import type { Lifetime } from "../lifetime.ts";
import { secretsOf } from "../secrets.ts";
import { warn } from "../terminal.ts";
import { connector, remoteTarget, wrap, type WrapOptions, type WrappingValues } from "../wrapped.ts";
import { type BuiltInEntry, readBuiltIn } from "./built-in.ts";
import { type Entry, type Launch, loadEntries } from "./entries.ts";
import { githubOf, isGateway } from "./recognise.ts";

export interface Served extends GatewayServer {
  /** Its command line, or its URL. */
  launch: string[];
  /** Why it can never be reached. */
  fault?: string;
  builtIn?: BuiltInEntry;
}

export interface Servers {
  servers: Served[];
  /** Those of the file that are not served. */
  disabled: string[];
  secrets: string[];
}

/** The files of the gateways above this process, by which one that a script starts knows that it would recurse. */
const ABOVE = "HUBWARD_SERVERS_ABOVE";
/** Without these a launcher such as npx cannot reach its registry. */
const NETWORK = /^(?:(?:https?|no)_proxy|NODE_EXTRA_CA_CERTS|SSL_CERT_(?:FILE|DIR))$/i;
const LOCALE = /^(?:LANG|LC_ALL|TZ|TMPDIR)$/;

/** The servers of a host's configuration, none of which has been started. */
export async function openServers(
  file: string,
  values: WrappingValues,
  lifetime: Lifetime,
  options: WrapOptions = {},
): Promise<Servers> {
  const { log = warn } = options;
  const { entries, disabled } = await loadEntries(file);
  const above = process.env[ABOVE]?.split(delimiter) ?? [];
  if (above.includes(realpathSync(file)))
    throw new Error(`A gateway for ${file} has started this one. Disable the entry that does so.`);
  const secrets = [...new Set([...secretsOf(values), ...entries.flatMap((entry) => entry.secrets)])];
  const chain = [...above, realpathSync(file)].join(delimiter);

  const served = entries.filter(({ target }) => target instanceof FormatError || !isGateway(target, values));
  const hosts = new Set(served.flatMap((entry) => orNothing(() => findGitHub(entry)) ?? []));

  /** The gateway's credential is for its own GitHub. If it names none, that is the one on which all its servers are. */
  function isOwn(github: string | undefined): boolean {
    const named = unquote(process.env.GITHUB_HOST ?? "");
    return (!named && hosts.size === 1) || github === resolveHost(named).name;
  }

  async function open(entry: Entry): Promise<Omit<Served, "name">> {
    const { name, target } = entry;
    if (target instanceof FormatError) throw target;
    const github = findGitHub(entry);
    if ("url" in target) {
      const connect = connector(
        name,
        values,
        ({ credential }) => remoteTarget(target.url, target.headers, credential),
        options,
      );
      return { github, launch: [target.url], open: connect };
    }
    const launch = [target.command, ...target.args];
    // An entry's own credential must not lose to the gateway's.
    const isLent = github !== undefined && isOwn(github) && !Object.keys(target.env).some(signsIn);
    const builtIn = readBuiltIn(target, isLent ? process.env : pick(process.env, (variable) => !signsIn(variable)));
    if (builtIn) {
      // A list of tools needs no GitHub.
      const own = { ...builtIn.values, ...(options.anonymous && { sandbox: undefined }) };
      const wrapped = await wrap(own, [], lifetime, { ...options, start: { ...options.start, env: builtIn.env } });
      return { github, builtIn, trusted: true, launch, open: wrapped.open };
    }
    const environmentFor = environmentOf(target, { isGitHub: github !== undefined, isLent }, values);
    const connect = connector(
      name,
      values,
      ({ credential }, callersVariables) => ({
        ...target,
        env: { ...environmentFor(credential, callersVariables), [ABOVE]: chain },
        onLog: (line) => log(`${name}: ${redact(line, credential ? [credential, ...secrets] : secrets)}`),
      }),
      options,
    );
    return { github, isChild: true, launch, open: connect };
  }

  const servers: Served[] = [];
  for (const entry of served) {
    const { name, offers } = entry;
    const opened = await open(entry).catch((error: unknown) => broken(redact(messageOf(error), secrets)));
    servers.push({ ...opened, name, open: async (...given) => offering(await opened.open(...given), offers) });
  }
  if (servers.length === 0) throw new Error(`${file} has no server that is enabled, other than the gateway.`);
  if (servers.every(({ fault }) => fault))
    throw new Error(servers.map(({ name, fault }) => `${name}: ${fault}`).join("\n"));
  const passedOver = entries.filter((entry) => !served.includes(entry)).map(({ name }) => name);
  return { servers, disabled: [...disabled, ...passedOver], secrets };
}

function findGitHub({ target, github }: Entry): string | undefined {
  if (target instanceof FormatError) return undefined;
  const builtIn = "url" in target ? undefined : readBuiltIn(target);
  return builtIn ? hostNameOf(builtIn.values) : githubOf(target, github);
}

/** A fault is reported when its entry is opened. */
function orNothing<Value>(find: () => Value): Value | undefined {
  try {
    return find();
  } catch {
    return undefined;
  }
}

function pick(from: NodeJS.ProcessEnv, isKept: (name: string) => boolean): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(from).filter(([name]) => isKept(name)));
}

/** The gateway's environment holds the secrets of all its servers, so each gets only what its entry names. */
function environmentOf(
  { env }: Launch,
  { isGitHub, isLent }: { isGitHub: boolean; isLent: boolean },
  values: WrappingValues,
): ReturnType<typeof childEnvironment> {
  const inherited = childEnvironment({ ...values, listen: values.listen ?? { host: "", port: 0 } });
  const isCredential = (name: string): boolean => signsIn(name) || name === values.credentialVariable;
  const network = pick(process.env, (name) => NETWORK.test(name));
  return (credential, callersVariables) => {
    const given = inherited(credential, callersVariables);
    if (!isGitHub)
      return {
        ...network,
        ...pick(given, (name) => LOCALE.test(name) || (values.passEnv ?? []).includes(name)),
        ...env,
      };
    if (credential === undefined)
      return { ...network, ...pick(given, (name) => isLent || !isCredential(name)), ...env };
    // A server may prefer any of the operator's credentials to the caller's.
    return { ...network, ...given, ...pick(env, (name) => !isCredential(name)) };
  };
}

/** A tool that is not listed cannot be called through the proxy. */
function offering(connection: Connection, offers: Entry["offers"]): Connection {
  return {
    ...connection,
    listTools: async (host) => (await connection.listTools(host)).filter(({ name }) => offers(name)),
  };
}

function broken(fault: string): Omit<Served, "name"> {
  return { fault, launch: [], open: () => Promise.reject(new Error(fault)) };
}
