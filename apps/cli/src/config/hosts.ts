import { stringify as toToml } from "smol-toml";
import { shellLine } from "../advice.ts";
import type { SERVER } from "../options/tables.ts";
import { type Entry, KEY_VARIABLE, type Launch, type Remote, serversJson } from "./entry.ts";

/** What an MCP host wants of its configuration, by its own documentation or source. */
export interface McpHost {
  title: string;
  /** The text for its file. */
  write(entry: Entry): string;
  /** Where that goes. */
  directions(entry: Entry): string;
  /** How its user signs in to a server that asks for that. */
  signIn?: string;
  /** It can ask its user for a key, and keeps it. */
  asksForKey?: boolean;
  /** What it would take for a variable in an entry. None of the hosts has a way to escape one. */
  expands?: RegExp;
  /** It cannot hand its own variables to a server. */
  passesNoVariables?: boolean;
  /** For the built-in server, unless the user has chosen otherwise. */
  flags?: Partial<Record<keyof typeof SERVER, string>>;
  maxTools?: number;
}

const BRACED = /\$\{[^}]*\}/;
const BRACED_OR_BARE = /\$(?:\{[^}]*\}|\w+)/;
/** How long the server waits for a person's answer. */
const QUESTION_SECONDS = 600;
/** Claude Code takes any free port for its redirect URI, and a client that was registered beforehand has one. */
const CALLBACK_PORT = 8765;
const KEY_INPUT = { type: "promptString", id: "hubward-key", description: "Your key for Hubward", password: true };

type Reference = (variable: string) => string;

const braced: Reference = (name) => `\${${name}}`;
const fromEnv: Reference = (name) => braced(`env:${name}`);

export const HOSTS: Record<string, McpHost> = {
  "claude-code": {
    title: "Claude Code",
    // Its servers inherit its environment, while a reference to an unset variable would arrive as its own text.
    write: (entry) =>
      serversJson(
        "url" in entry
          ? http(entry, braced, (clientId) => ({ oauth: { clientId, callbackPort: CALLBACK_PORT } }))
          : stdio(entry),
      ),
    signIn: "run /mcp in Claude Code",
    directions: (entry) =>
      `Merge this into .mcp.json in a project. For all your projects, run this instead:\n\n  ${claudeAdd(entry)}`,
    expands: BRACED,
  },
  "claude-desktop": {
    title: "Claude Desktop",
    write(entry) {
      if ("url" in entry)
        throw new Error(
          "Claude Desktop's file takes only servers that it starts. Leave out --url, or add the URL under Settings > Connectors, where you can sign in.",
        );
      return serversJson(started(entry));
    },
    directions: () =>
      "Merge this into claude_desktop_config.json, which Settings > Developer > Edit Config opens. Then quit Claude Desktop and start it again.",
    passesNoVariables: true,
  },
  vscode: {
    title: "VS Code",
    write(entry) {
      if (!("url" in entry)) return serversJson(stdio(entry, fromEnv), "servers");
      const asks = entry.key && entry.key.variable === undefined;
      const server = http(entry, asks ? () => braced(`input:${KEY_INPUT.id}`) : fromEnv, (clientId) => ({
        oauth: { clientId },
      }));
      return serversJson(server, "servers", asks ? { inputs: [KEY_INPUT] } : {});
    },
    signIn: "start the server in VS Code, which opens a browser",
    asksForKey: true,
    directions: () =>
      'Merge this into the file that the command "MCP: Open User Configuration" opens, or into .vscode/mcp.json in a project.',
    expands: BRACED,
    maxTools: 128,
  },
  cursor: {
    title: "Cursor",
    write: (entry) =>
      serversJson(
        "url" in entry
          ? { url: entry.url, ...signedIn(entry, fromEnv, (CLIENT_ID) => ({ auth: { CLIENT_ID } })) }
          : stdio(entry, fromEnv),
      ),
    signIn: "connect the server in Cursor's MCP settings",
    directions: () => "Merge this into ~/.cursor/mcp.json, or into .cursor/mcp.json in a project.",
    expands: BRACED,
  },
  codex: {
    title: "Codex",
    write(entry) {
      const server = "url" in entry ? codexRemote(entry) : { ...started(entry), env_vars: unlessEmpty(entry.secrets) };
      // By default it gives a call a minute, and a write's call stays open while the user reads the preview.
      return toToml({ mcp_servers: { hubward: { ...server, tool_timeout_sec: QUESTION_SECONDS } } });
    },
    signIn: "run `codex mcp login hubward`",
    directions: () =>
      "Add this to ~/.codex/config.toml, or to .codex/config.toml in a trusted project.\n" +
      'Under approval_policy = "never", Codex answers a write\'s question itself: yes with full access, and otherwise no.',
  },
  "gemini-cli": {
    title: "Gemini CLI",
    write: (entry) =>
      serversJson(
        "url" in entry
          ? { httpUrl: entry.url, ...signedIn(entry, braced, (clientId) => ({ oauth: { enabled: true, clientId } })) }
          : started(entry, braced),
      ),
    signIn: "run `/mcp auth hubward` in Gemini CLI",
    directions: () =>
      "Merge this into ~/.gemini/settings.json, or into .gemini/settings.json in a project.\n" +
      "Gemini CLI cannot show a write's question, so leave its own confirmation on: do not add `trust`.",
    expands: BRACED_OR_BARE,
  },
  "copilot-cli": {
    title: "Copilot CLI",
    write: (entry) =>
      serversJson({
        ...("url" in entry ? http(entry, braced, (oauthClientId) => ({ oauthClientId })) : stdio(entry, braced)),
        tools: ["*"],
      }),
    signIn: "run `/mcp auth hubward` in Copilot CLI",
    directions: () =>
      "Merge this into ~/.copilot/mcp-config.json.\n" +
      "Copilot CLI has a GitHub server of its own, outside Hubward's gate. `copilot --disable-builtin-mcps` leaves it out.",
    expands: BRACED_OR_BARE,
    // It gives the model both copies of a structured result, and moves one of over 20 KiB to a file.
    flags: { noOutputSchemas: "true", maxResultBytes: "20000" },
  },
};

function started({ command, args, env, secrets }: Launch, refer?: Reference): object {
  const variables = [...Object.entries(env), ...(refer ? secrets.map((name) => [name, refer(name)] as const) : [])];
  return { command, args, ...(variables.length > 0 && { env: Object.fromEntries(variables) }) };
}

function stdio(entry: Launch, refer?: Reference): object {
  return { type: "stdio", ...started(entry, refer) };
}

/** Each host has its own place for a client's id. */
type Client = (id: string) => object;

function http(entry: Remote, refer: Reference, client: Client): object {
  return { type: "http", url: entry.url, ...signedIn(entry, refer, client) };
}

function signedIn({ key, clientId }: Remote, refer: Reference, client: Client): object {
  if (key) return { headers: { Authorization: `Bearer ${refer(key.variable ?? KEY_VARIABLE)}` } };
  return clientId === undefined ? {} : client(clientId);
}

function codexRemote({ url, key, clientId }: Remote): object {
  if (key) return { url, bearer_token_env_var: key.variable ?? KEY_VARIABLE };
  return { url, ...(clientId && { oauth: { client_id: clientId } }) };
}

function unlessEmpty(list: string[]): string[] | undefined {
  return list.length > 0 ? list : undefined;
}

function claudeSignIn({ key, clientId }: Remote): string[] {
  if (key) return ["--header", `Authorization: Bearer ${braced(key.variable ?? KEY_VARIABLE)}`];
  return clientId === undefined ? [] : ["--client-id", clientId, "--callback-port", String(CALLBACK_PORT)];
}

function claudeAdd(entry: Entry): string {
  const [options, server] =
    "url" in entry
      ? [
          ["--transport", "http"],
          [entry.url, ...claudeSignIn(entry)],
        ]
      : [
          Object.entries(entry.env).flatMap(([name, value]) => ["--env", `${name}=${value}`]),
          ["--", entry.command, ...entry.args],
        ];
  // `--env` takes any number of words, so it must not come just before the name.
  return shellLine("claude", "mcp", "add", ...options, "--scope", "user", "hubward", ...server);
}
