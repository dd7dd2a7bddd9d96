import { mayHoldPassword, redact } from "@hubward/core/internal";
import { scopeReport } from "@hubward/server/internal";
import { SCRIPT } from "../advice.ts";
import { type Entry, KEY_VARIABLE, type Launch, type Remote } from "../config/entry.ts";
import { HOSTS, type McpHost } from "../config/hosts.ts";
import { findEntry } from "../config/launch.ts";
import { loadCustomTools } from "../custom-tools.ts";
import { ENTRY } from "../options/setup-tables.ts";
import type { Values } from "../options/table.ts";
import { secretsOf } from "../secrets.ts";
import type { Invocation } from "../subcommands.ts";
import { harmless, print } from "../terminal.ts";
import { namesServer } from "../wrapped.ts";

const SECRET_PARAMETER = /(?:^|[\s?&_-])(?:token|secret|password|key)=[^\s$]/i;
const ONLY_THE_GATEWAY =
  "Keep the file of --servers where the host does not read it, or the agent can reach those servers around the policy.";

export async function run(invocation: Invocation): Promise<void> {
  const host = hostNamed(invocation.operands[0] ?? "");
  const values = invocation.options(ENTRY);
  const entry = await findEntry(host, invocation);
  refuseUnsafe(entry, host, secretsOf(values));
  const notes = [
    host.directions(entry),
    ...(values.servers === undefined ? [] : [ONLY_THE_GATEWAY]),
    ...(values.servers !== undefined || namesServer(values, invocation.wrapped) ? [] : await checkTools(host, values)),
    ...("url" in entry ? [signIn(entry, host)] : [...credentials(entry, host, values), ...cacheWarning()]),
  ];
  print(host.write(entry));
  process.stderr.write(`\n${harmless(notes.join("\n\n"))}\n`);
}

function hostNamed(name: string): McpHost {
  const plain = (text: string): string => text.toLowerCase().replaceAll(/[\s_-]|cli$/g, "");
  const host = Object.entries(HOSTS).find(([known]) => plain(known) === plain(name))?.[1];
  if (host) return host;
  throw new Error(`There is no host called ${JSON.stringify(name)}. Use one of ${Object.keys(HOSTS).join(", ")}.`);
}

/** Options that take secrets have been left out by now. A URL or another server's command line may still hold one. */
function refuseUnsafe(entry: Entry, { title, expands }: McpHost, secrets: string[]): void {
  for (const word of "url" in entry
    ? [entry.url, entry.clientId ?? ""]
    : [entry.command, ...entry.args, ...Object.values(entry.env)]) {
    if (redact(word, secrets) !== word || mayHoldPassword(word) || SECRET_PARAMETER.test(word))
      throw new Error("A URL or an argument seems to hold a secret, which an entry must not. Pass it in a variable.");
    const variable = expands?.exec(word)?.[0];
    if (variable) throw new Error(`${title} would take ${variable} in ${word} for a variable. Use another name.`);
  }
}

async function checkTools({ title, maxTools = Infinity }: McpHost, values: Values<typeof ENTRY>): Promise<string[]> {
  const { length } = scopeReport({ ...values, customTools: await loadCustomTools(values.customTools) }).tools;
  if (length <= maxTools || values.discovery === "search" || values.discovery === "script") return [];
  return [
    `${title} sends a model at most ${maxTools} tools, and these are ${length}. Choose fewer, or add --discovery=search.`,
  ];
}

function credentials(
  { secrets }: Launch,
  { title, passesNoVariables }: McpHost,
  values: Values<typeof ENTRY>,
): string[] {
  if (secrets.length > 0) {
    const them = secrets.length > 1 ? "each" : "it";
    const advice = passesNoVariables
      ? `Add ${them} under "env" yourself; a token can come from \`gh auth login\` instead`
      : `Set ${them} in the environment that ${title} starts in`;
    return [`The entry holds no secret, and so lacks the value of ${secrets.join(", ")}. ${advice}.`];
  }
  const signsIn = values.sandbox || values.appId || values.oauthClientId || values.url || values.servers;
  return signsIn
    ? []
    : ["The entry holds no token. Hubward uses the login of `gh`; without one it reads only public data."];
}

function signIn({ key }: Remote, { title, signIn: how, asksForKey }: McpHost): string {
  if (!key)
    return `To sign in as yourself, ${how}. If you were given a key instead, add --sign-in key to this command.`;
  return asksForKey && key.variable === undefined
    ? `${title} asks for the key when it first connects.`
    : `The entry holds no key. Set ${key.variable ?? KEY_VARIABLE} to it in the environment that ${title} starts in.`;
}

function cacheWarning(): string[] {
  return /[\\/](?:_npx|dlx)[\\/]/.test(SCRIPT)
    ? [
        "This copy of Hubward is in a cache that may be emptied. For an entry that lasts, install it and run this again.",
      ]
    : [];
}
