import { unquote } from "@hubward/core/internal";
import type { TEAM } from "./options/proxy-tables.ts";
import type { Table, Values } from "./options/table.ts";
import { APP, BUILT_IN_ONLY, OAUTH } from "./options/tables.ts";
import { variableNamed } from "./options/variables.ts";

/** With any of these, a server could approve calls or speak for the proxy. */
const PROXYS_OWN = [
  "HUBWARD_REVIEWER_KEY",
  "HUBWARD_STORE",
  "HUBWARD_NOTIFY_URL",
  "HUBWARD_NOTIFY_SECRET",
  "HUBWARD_LINK_CLIENT_SECRET",
  "HUBWARD_LINK_KEY",
];

/** Without its settings a server would offer more than was meant, or send its token to another host. */
const SETTINGS = variablesOf(BUILT_IN_ONLY);
const BASICS = ["LANG", "LC_ALL", "TZ", "TMPDIR", ...SETTINGS];

/** `callersVariables` are those that hold callers' own credentials. */
type EnvironmentFor = (credential: string | undefined, callersVariables: string[]) => NodeJS.ProcessEnv;

/** What a command gets beside the few variables that every MCP host passes on, such as `PATH` and `HOME`. */
export function childEnvironment(
  { listen, passEnv = [], credentialVariable = "GITHUB_PERSONAL_ACCESS_TOKEN" }: Values<typeof TEAM>,
  env = process.env,
): EnvironmentFor {
  for (const name of passEnv) {
    if (PROXYS_OWN.includes(name))
      throw new Error(`--pass-env cannot name ${name}: with it a server could approve calls or speak for the proxy.`);
    if (env[name] === undefined) throw new Error(`--pass-env names ${name}, which is not set.`);
  }
  const offered = listen ? [...BASICS, ...passEnv] : Object.keys(env);
  // Another server may take a quoted "true" for false.
  const valueOf = (name: string, value = env[name]): string | undefined =>
    value && SETTINGS.includes(name) ? unquote(value) : value;
  return (credential, callersVariables) => {
    // A server may prefer any of the operator's credentials to the one that it is given.
    const isWithheld = (name: string): boolean =>
      PROXYS_OWN.includes(name) || callersVariables.includes(name) || (credential !== undefined && signsIn(name));
    const passed = offered.filter((name) => !isWithheld(name)).map((name) => [name, valueOf(name)] as const);
    return { ...Object.fromEntries(passed), [credentialVariable]: credential ?? env[credentialVariable] };
  };
}

export function signsIn(name: string): boolean {
  const isCredential = variableNamed(name)?.holds === "secret" && !name.startsWith("OTEL_");
  return isCredential || variablesOf({ ...APP, ...OAUTH }).includes(name);
}

function variablesOf(table: Table): string[] {
  return Object.values(table).flatMap(({ variable }) => variable ?? []);
}
