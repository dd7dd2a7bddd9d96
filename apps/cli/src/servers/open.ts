import { realpathSync } from "node:fs";
import { delimiter } from "node:path";
import { FormatError } from "@hubward/core/formats";
import { messageOf, redact } from "@hubward/core/internal";
import type { Connection } from "@hubward/mcp";
import type { GatewayServer } from "@hubward/proxy";
import { childEnvironment, signsIn } from "../child-environment.ts";
import type { Lifetime } from "../lifetime.ts";
import { secretsOf } from "../secrets.ts";
import { warn } from "../terminal.ts";
import { connector, remoteTarget, wrap, type WrapOptions, type WrappingValues } from "../wrapped.ts";
import { readBuiltIn } from "./built-in.ts";
import { type Entry, type Launch, loadEntries } from "./entries.ts";
import { isGateway, isGitHubs } from "./recognise.ts";

export interface Served extends GatewayServer {
  /** Its command line, or its URL. */
  launch: string[];
  /** Why it can never be reached. */
  fault?: string;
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

  async function open({ name, target, ...entry }: Entry): Promise<Omit<Served, "name">> {
    if (target instanceof FormatError) throw target;
    const isGitHub = entry.isGitHub ?? isGitHubs(target);
    if ("url" in target) {
      const connect = connector(
        name,
        values,
        ({ credential }) => remoteTarget(target.url, target.headers, credential),
        options,
      );
      return { isGitHub, launch: [target.url], open: connect };
    }
    const launch = [target.command, ...target.args];
    const builtIn = readBuiltIn(target);
    if (builtIn) {
      // A list of tools needs no GitHub.
      const own = { ...builtIn.values, ...(options.anonymous && { sandbox: undefined }) };
      const wrapped = await wrap(own, [], lifetime, { ...options, start: { ...options.start, env: builtIn.env } });
      return { isGitHub: true, trusted: true, launch, open: wrapped.open };
    }
    const environmentFor = environmentOf(target, isGitHub, values);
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
    return { isGitHub, isChild: true, launch, open: connect };
  }

  const servers: Served[] = [];
  for (const entry of entries) {
    const { name, target, offers } = entry;
    if (!(target instanceof FormatError) && isGateway(target, values)) {
      disabled.push(name);
      continue;
    }
    const opened = await open(entry).catch((error: unknown) => broken(redact(messageOf(error), secrets)));
    servers.push({ ...opened, name, open: async (...given) => offering(await opened.open(...given), offers) });
  }
  if (servers.length === 0) throw new Error(`${file} has no server that is enabled, other than the gateway.`);
  if (servers.every(({ fault }) => fault))
    throw new Error(servers.map(({ name, fault }) => `${name}: ${fault}`).join("\n"));
  return { servers, disabled, secrets };
}

/** The gateway's environment holds the secrets of all its servers, so each gets only what its entry names. */
function environmentOf(
  { env }: Launch,
  isGitHub: boolean,
  values: WrappingValues,
): ReturnType<typeof childEnvironment> {
  const inherited = childEnvironment({ ...values, listen: values.listen ?? { host: "", port: 0 } });
  const pick = (from: NodeJS.ProcessEnv, isKept: (name: string) => boolean): NodeJS.ProcessEnv =>
    Object.fromEntries(Object.entries(from).filter(([name]) => isKept(name)));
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
      return { ...network, ...pick(given, (name) => !Object.keys(env).some(signsIn) || !signsIn(name)), ...env };
    // A server may prefer any of the operator's credentials to the caller's.
    return { ...network, ...given, ...pick(env, (name) => !signsIn(name) && name !== values.credentialVariable) };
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
