import type { Lifetime } from "./lifetime.ts";
import { NOTIFY } from "./options/notify-tables.ts";
import { RETENTION, SUGGESTING } from "./options/audit-tables.ts";
import { AUTHORING, ERA, POLICY, STORE, TEAM } from "./options/proxy-tables.ts";
import { EVAL, MODELS } from "./options/eval-tables.ts";
import { TEAM_DASHBOARD } from "./options/dashboard-tables.ts";
import { HOST_SIGN_IN, LINKING, OIDC } from "./options/identity-tables.ts";
import { SERVERS } from "./options/servers-tables.ts";
import { DOCTOR, SERVING } from "./options/setup-tables.ts";
import type { Table, Values } from "./options/table.ts";
import {
  APP,
  BUILT_IN_ONLY,
  CALL,
  LISTEN,
  LISTING,
  OAUTH,
  OTHER_SERVER,
  SANDBOX,
  SCOPE_LISTING,
  SCRIPT,
  SERVER,
  SERVER_STORE,
  STAGE,
  SURFACE,
} from "./options/tables.ts";
import type { Flag } from "./options/words.ts";
import { RECORD_SUBCOMMANDS } from "./records/subcommands.ts";

export interface Invocation {
  operands: string[];
  /** The values of a table's options, from flags and variables. */
  options: <T extends Table>(table: T) => Values<T>;
  /** Those of a table's options that were given as flags, as words of a command line. A secret's value is `…`. */
  flags: (table: Table) => string[];
  lifetime: Lifetime;
  /** For `call`: what followed the tool's name. */
  tool: ToolWords;
  /** For a subcommand that wraps a server: the command line after `--`. */
  wrapped: string[];
}

export interface ToolWords {
  /** The tool's own flags. */
  flags: Flag[];
  /** Those that were taken for the command's. */
  taken: Flag[];
  help: boolean;
}

export interface Subcommand {
  operands?: string;
  summary: string;
  details: string;
  /** Tables of options, by their heading in the help. */
  options: Record<string, Table>;
  /** It takes a server's command line after `--`, beside which these options make no sense. */
  wraps?: Table;
  examples: string[];
  /** A subcommand's code loads only when it is the one to run. */
  load(): Promise<{ run(invocation: Invocation): Promise<void> }>;
}

const TARGET = { "Another MCP server:": OTHER_SERVER, "The built-in server:": SERVER, "As a GitHub App:": APP };

const WRAPPED = { ...TARGET, "Another MCP server:": { ...OTHER_SERVER, ...ERA }, "With an OAuth login:": OAUTH };
const SEVERAL = { ...WRAPPED, "Several servers:": SERVERS };
const NOT_FOR_A_COMMAND = { ...OTHER_SERVER, ...BUILT_IN_ONLY, ...APP, ...OAUTH };

export const SUBCOMMANDS: Record<string, Subcommand> = {
  stdio: {
    summary: "Serve MCP on stdin and stdout",
    details:
      "This is the command for a host's configuration. The token is $GITHUB_PERSONAL_ACCESS_TOKEN, or else the one " +
      "that gh would use; with neither, only public data can be read.",
    options: {
      "Options:": { ...SERVER, ...SERVER_STORE, ...STAGE },
      "As a GitHub App:": APP,
      "With an OAuth login:": OAUTH,
    },
    examples: ["stdio", "stdio --toolsets issues,pull_requests --read-only", "stdio --sandbox"],
    load: () => import("./commands/stdio.ts"),
  },
  http: {
    summary: "Serve MCP over Streamable HTTP",
    details: "Each request brings its own GitHub token in the Authorization header. Yours is never lent to a caller.",
    options: {
      "Options:": LISTEN,
      "For clients that sign in with OAuth:": SURFACE,
      "The server:": { ...SERVER, ...SERVER_STORE },
    },
    examples: ["http --sandbox", "http --listen-host 0.0.0.0 --allowed-hosts mcp.example.com --read-only"],
    load: () => import("./commands/http.ts"),
  },
  config: {
    operands: "<HOST>",
    summary: "Print the entry for an MCP host's configuration",
    details:
      "HOST is claude-code, claude-desktop, vscode, cursor, codex, gemini-cli or copilot-cli. The entry starts the " +
      "server with the options given here, or with --policy the proxy; --url alone names a server that is running. " +
      "It goes to stdout, and where to put it to stderr. It never holds a token.",
    options: {
      "Options:": { ...POLICY, ...STORE, ...STAGE },
      "Signing in at --url:": HOST_SIGN_IN,
      "Notifications:": { ...NOTIFY, publicUrl: TEAM.publicUrl },
      ...SEVERAL,
    },
    wraps: { ...NOT_FOR_A_COMMAND, ...SERVERS },
    examples: [
      "config claude-code",
      "config vscode --read-only --repos acme/app",
      "config codex --policy policy.yaml",
      "config cursor --url https://mcp.example.com/mcp --sign-in key",
    ],
    load: () => import("./commands/config.ts"),
  },
  doctor: {
    summary: "Check a set-up, and say how to mend it",
    details:
      "Give it the options of `stdio`, `http` or `proxy`. It checks the network proxy, host, token, scopes, rate " +
      "limit, server, store and policy, and changes nothing. The exit status is 1 when a check fails.",
    options: { "Options:": { ...DOCTOR, ...POLICY, ...STORE }, ...SEVERAL, "Checked only for their form:": SERVING },
    wraps: { ...NOT_FOR_A_COMMAND, ...SERVERS },
    examples: ["doctor", "doctor --gh-host git.example.com --toolsets all", "doctor --policy policy.yaml --json"],
    load: () => import("./commands/doctor.ts"),
  },
  tools: {
    operands: "[NAME]",
    summary: "List the tools on offer, or describe one",
    details: "A tool's description includes the flags that `hubward call` takes for it.",
    options: { "Options:": LISTING, ...TARGET },
    examples: ["tools", "tools --toolsets all --json", "tools list_issues", "tools --url http://127.0.0.1:8082/mcp"],
    load: () => import("./commands/tools.ts"),
  },
  call: {
    operands: "<TOOL>",
    summary: "Call a tool and print its result",
    details:
      "The tool's arguments follow its name as flags, which `hubward call TOOL --help` lists. One that shares its " +
      "name with an option below goes after `--`. On a terminal, a write is shown first and waits for your answer. " +
      "The exit status is 0 when done, 1 on an error and 3 when a write was not made.",
    options: { "Options:": { ...CALL, ...SERVER_STORE, ...STAGE }, ...TARGET },
    examples: [
      "call list_issues --sandbox --owner acme --repo app",
      'call create_issue --sandbox --owner acme --repo app --title "It crashes" --labels bug --dry-run',
      "call push_files --args @commit.json --yes",
      'call get_me --stdio-server-cmd "github-mcp-server stdio"',
    ],
    load: () => import("./commands/call.ts"),
  },
  script: {
    operands: "<FILE>",
    summary: "Run a script, and apply the writes that it calls",
    details:
      "FILE is the body of an async JavaScript or TypeScript function, or - for stdin. What it returns goes to stdout, " +
      "and what it logs to stderr. Its writes are shown as one change set, which waits for your answer. The exit status " +
      "is that of `call`.",
    options: { "Options:": SCRIPT, ...TARGET },
    examples: ["script busiest-file.js", "script close-stale.js --repos acme/app --dry-run"],
    load: () => import("./commands/script.ts"),
  },
  proxy: {
    summary: "Put a policy between an agent and any MCP server",
    details:
      "The server is the command after `--`, the one at --url, or else the built-in one; --servers puts several behind one " +
      "policy. An edit to the policy takes effect at once, and every decision goes into the audit log.",
    options: {
      "Options:": { ...POLICY, ...STORE, ...STAGE },
      "For a team:": TEAM,
      "Notifications:": NOTIFY,
      "The audit log:": RETENTION,
      "For people who sign in:": { ...OIDC, ...LINKING },
      "For the dashboard at --public-url:": TEAM_DASHBOARD,
      ...SEVERAL,
    },
    wraps: { ...NOT_FOR_A_COMMAND, ...SERVERS },
    examples: [
      "proxy --policy policy.yaml --sandbox",
      "proxy --policy policy.yaml -- github-mcp-server stdio",
      "proxy --policy policy.yaml --servers .mcp.json",
      "proxy --policy policy.yaml --listen 127.0.0.1:8083 --url https://mcp.example.com/mcp",
    ],
    load: () => import("./commands/proxy.ts"),
  },
  policy: {
    operands: "<ACTION> [WHAT]",
    summary: "Write, check and try the proxy's policy",
    details:
      "`init [FILE]` writes one for the server's tools. `check [FILE]` finds its faults. `explain TOOL` shows which " +
      "rule decides a call. `test EXAMPLES` tries a file of calls, and `test --audit` those in the log. `accept [TOOL]` " +
      "shows the tools whose definitions have changed, or accepts one. `suggest` prints the narrowest policy that " +
      "allows what the log has seen. No tool is ever called.",
    options: {
      "Options:": { ...POLICY, ...AUTHORING, ...STORE },
      "Which calls of the log, for suggest:": SUGGESTING,
      ...SEVERAL,
    },
    wraps: { ...NOT_FOR_A_COMMAND, ...SERVERS },
    examples: [
      "policy init policy.yaml --preset triage --repositories acme/app",
      "policy check policy.yaml -- github-mcp-server stdio",
      `policy explain list_issues --policy policy.yaml --args '{"owner":"acme","repo":"app"}'`,
      "policy test --audit --policy stricter.yaml",
      "policy suggest --since 14d > suggested.yaml",
    ],
    load: () => import("./commands/policy.ts"),
  },
  eval: {
    operands: "<ACTION> [A] [B]",
    summary: "Measure how a model uses a server's tools, on the sandbox",
    details:
      "`run` plays cases against the built-in server, or the command after `--`. `list` checks suites and names their " +
      "cases. `tools` prints the server's tools as OpenAI functions. `report RUN` shows a saved run, and `compare A B` " +
      "what B won and lost. The exit status is 1 under --min, and 2 when a provider or the server failed.",
    options: { "Options:": EVAL, "For models:": MODELS },
    wraps: {},
    examples: [
      "eval run",
      "eval run --suite core,tasks --model ollama:qwen3 --repeat 3 --out after",
      "eval run --suite tasks,injection --model obedient --policy policy.yaml -- hubward stdio --confirm=none",
      "eval compare before after",
    ],
    load: () => import("./commands/eval.ts"),
  },
  "list-scopes": {
    summary: "Print the scopes that a classic token needs",
    details: "It covers the tools that a server with the same options would offer, and asks GitHub nothing.",
    options: { "Options:": SCOPE_LISTING, "The server:": SERVER },
    examples: ["list-scopes --output summary", "list-scopes --toolsets all --read-only"],
    load: () => import("./commands/list-scopes.ts"),
  },
  ...RECORD_SUBCOMMANDS,
  demo: {
    summary: "Try it all: the sandbox, through the proxy, with the dashboard",
    details: "It needs no account and no keys, and its policy and records are thrown away at exit.",
    options: { "Options:": LISTEN, "The server:": SERVER },
    examples: ["demo", "demo --toolsets all --port 0"],
    load: () => import("./commands/demo.ts"),
  },
  sandbox: {
    operands: "[SCENARIO]",
    summary: "Run an offline GitHub on loopback",
    details: "It starts from the scenario file, or the built-in scenario, and forgets everything when it stops.",
    options: { "Options:": SANDBOX },
    examples: ["sandbox", "sandbox --gh", "sandbox scenario.yaml --port 9000 --json"],
    load: () => import("./commands/sandbox.ts"),
  },
};
