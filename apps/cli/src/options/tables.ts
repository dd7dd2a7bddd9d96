import {
  choice,
  duration,
  headers,
  hostNames,
  httpUrl,
  inputFile,
  list,
  onOrOff,
  outputFile,
  storeLocation,
  text,
  toggle,
  toggleOrFile,
  wholeNumber,
} from "./kinds.ts";
import type { Table, Values } from "./table.ts";

const port = wholeNumber(0, 65_535);

/** Passed to `createServer` under the same names, but for those that built-in.ts takes out. */
// prettier-ignore
export const SERVER = {
  toolsets: { kind: list, variable: "GITHUB_TOOLSETS", help: "Toolsets to offer, separated by commas, or `all`; `default` by default" },
  tools: { kind: list, variable: "GITHUB_TOOLS", help: "Single tools to offer, alone or beside --toolsets" },
  excludeTools: { kind: list, variable: "GITHUB_EXCLUDE_TOOLS", help: "Tools never to offer" },
  customTools: { kind: inputFile, variable: "HUBWARD_CUSTOM_TOOLS", help: "A JavaScript module with tools of your own, offered beside the built-in ones" },
  features: { kind: list, variable: "GITHUB_FEATURES", help: "Features to switch on" },
  insiders: { kind: toggle, variable: "GITHUB_INSIDERS", help: "Switch on the features that the official server's insiders get" },
  readOnly: { kind: toggle, variable: "GITHUB_READ_ONLY", help: "Offer only tools that change nothing" },
  discovery: { kind: choice("MODE", ["toolsets", "skills", "search", "script"]), variable: "HUBWARD_DISCOVERY", help: "How a model finds tools: toolsets (the default), skills, search or script" },
  repos: { kind: list, variable: "HUBWARD_REPOS", help: "The only repositories that may be used, such as acme/*,other/app; all by default" },
  lockdownMode: { kind: toggle, variable: "GITHUB_LOCKDOWN_MODE", help: "Withhold text by authors without push access" },
  ghHost: { kind: text("HOST"), variable: "GITHUB_HOST", conflicts: ["sandbox"], help: "A ghe.com or Enterprise Server host, instead of github.com" },
  sandbox: { kind: toggleOrFile("SCENARIO"), variable: "HUBWARD_SANDBOX", help: "Use an offline GitHub that is thrown away at exit; your host and token are then not used" },
  confirm: { kind: choice("LEVEL", ["all", "risky", "destructive", "none"]), variable: "HUBWARD_CONFIRM", help: "Which writes need confirming: all (the default), risky, destructive or none" },
  elicitation: { kind: onOrOff, variable: "HUBWARD_ELICITATION", help: "Ask the user through hosts that can; on by default. off is for hosts that decline without asking" },
  maxResultBytes: { kind: wholeNumber(1024), variable: "HUBWARD_MAX_RESULT_BYTES", help: "The largest result, at least 1024; longer ones are paged. 32768 by default" },
  noOutputSchemas: { kind: toggle, variable: "HUBWARD_NO_OUTPUT_SCHEMAS", help: "Send neither output schemas nor structured content" },
  noRedact: { kind: toggle, variable: "HUBWARD_NO_REDACT", help: "Leave tokens and private keys in results" },
  rateLimit: { kind: wholeNumber(0), variable: "HUBWARD_RATE_LIMIT", help: "Calls a minute for each caller; 600 by default, 0 for no limit" },
  journalDays: { kind: wholeNumber(1, 36_500), variable: "HUBWARD_JOURNAL_DAYS", help: "How long the journal keeps writes, and so how long they can be undone; 30 by default" },
  contentWindowSize: { kind: wholeNumber(1), variable: "GITHUB_CONTENT_WINDOW_SIZE", help: "The most lines of a job log; 5000 by default" },
  repoAccessCacheTtl: { kind: duration, variable: "GITHUB_REPO_ACCESS_CACHE_TTL", help: "How long lockdown remembers who has access; 5m by default, 0s for not at all" },
  logFile: { kind: outputFile, variable: "GITHUB_LOG_FILE", help: "Append the log to this file instead of stderr" },
  logFormat: { kind: choice("FORMAT", ["text", "json"]), variable: "HUBWARD_LOG_FORMAT", help: "text (the default), or json, which also logs each call" },
  enableCommandLogging: { kind: toggle, variable: "GITHUB_ENABLE_COMMAND_LOGGING", help: "Log every message on stdio, without its secrets" },
  exportTranslations: { kind: toggle, variable: "GITHUB_EXPORT_TRANSLATIONS", help: "Write the tools' descriptions to github-mcp-server-config.json, for editing, and carry on" },
  disableInstructions: { kind: toggle, variable: "DISABLE_INSTRUCTIONS", help: "Send no server instructions" },
} satisfies Table;

// prettier-ignore
export const APP = {
  appId: { kind: text("ID"), variable: "GITHUB_APP_ID", help: "The app's id or client id" },
  appInstallationId: { kind: wholeNumber(1), variable: "GITHUB_APP_INSTALLATION_ID", help: "The installation to act as" },
  appPrivateKeyPath: { kind: inputFile, variable: "GITHUB_APP_PRIVATE_KEY_PATH", secret: true, help: "Its PEM file; or put the key itself in $GITHUB_APP_PRIVATE_KEY" },
} satisfies Table;

// prettier-ignore
export const OAUTH = {
  oauthClientId: { kind: text("ID"), variable: "GITHUB_OAUTH_CLIENT_ID", help: "Sign in through your own OAuth app, at the first call" },
  oauthClientSecret: { kind: text("SECRET"), variable: "GITHUB_OAUTH_CLIENT_SECRET", secret: true, help: "For a login in the browser; prefer the variable" },
  oauthScopes: { kind: list, variable: "GITHUB_OAUTH_SCOPES", help: "The scopes to ask for" },
  oauthCallbackPort: { kind: port, variable: "GITHUB_OAUTH_CALLBACK_PORT", help: "The port that the browser comes back to; any free one by default" },
} satisfies Table;

// prettier-ignore
export const SURFACE = {
  baseUrl: { kind: httpUrl, variable: "GITHUB_BASE_URL", help: "The origin by which clients reach this server" },
  basePath: { kind: text("PATH"), variable: "GITHUB_BASE_PATH", help: "The path that a reverse proxy serves it under" },
  trustProxyHeaders: { kind: toggle, variable: "GITHUB_TRUST_PROXY_HEADERS", help: "Without --base-url, take the origin from X-Forwarded-Host and X-Forwarded-Proto" },
  authorizationServer: { kind: httpUrl, variable: "GITHUB_AUTHORIZATION_SERVER", help: "The issuer to advertise, instead of the GitHub host's" },
  scopeChallenge: { kind: toggle, variable: "GITHUB_SCOPE_CHALLENGE", help: "Answer 403 to a call whose OAuth token lacks a scope, naming it" },
} satisfies Table;

// prettier-ignore
export const LISTEN = {
  port: { kind: port, variable: "GITHUB_PORT", help: "8082 by default; 0 takes any free port, as does --sandbox when the default is busy" },
  listenHost: { kind: text("ADDRESS"), variable: "GITHUB_LISTEN_HOST", help: "127.0.0.1 by default; 0.0.0.0 for every interface" },
  allowedHosts: { kind: hostNames, variable: "HUBWARD_ALLOWED_HOSTS", help: "Names, beside localhost, that the Host and Origin headers may carry" },
} satisfies Table;

/** The proxy has a log and a journal whichever server is behind it. */
export const BUILT_IN_ONLY: Table = Object.fromEntries(
  Object.entries(SERVER).filter(([name]) => !/^(?:log|journal)/.test(name)),
);

// prettier-ignore
export const OTHER_SERVER = {
  stdioServerCmd: { kind: text("COMMAND"), conflicts: ["url", ...Object.keys(BUILT_IN_ONLY)], help: "Start this command line as the server" },
  url: { kind: httpUrl, conflicts: Object.keys(BUILT_IN_ONLY), help: "Use the server at this Streamable HTTP endpoint" },
  header: { kind: headers, variable: "HUBWARD_HEADER", secret: true, help: 'Send "Name: value" to --url; may be repeated' },
} satisfies Table;

// prettier-ignore
export const SERVER_STORE = {
  store: { kind: storeLocation, secret: true, variable: "HUBWARD_STORE", help: "A SQLite file, a postgres:// URL or `memory`, for the journal of writes; by default a file in HUBWARD_HOME" },
} satisfies Table;

// prettier-ignore
export const STAGE = {
  stage: { kind: outputFile, variable: "HUBWARD_STAGE", help: "Send no write, and collect them in this file for `hubward changes apply`" },
} satisfies Table;

export const CALL = {
  args: {
    kind: text("JSON|@FILE"),
    help: "Arguments as a JSON object, or a JSON or YAML file of them; flags override them",
  },
  dryRun: { kind: toggle, help: "Show what a write would do, and write nothing" },
  yes: { kind: toggle, help: "Confirm a write without being asked" },
  json: { kind: toggle, help: "Print the whole MCP result" },
} satisfies Table;

export const SCRIPT = { dryRun: CALL.dryRun, yes: CALL.yes, json: CALL.json } satisfies Table;

export const LISTING = {
  json: { kind: toggle, help: "Print JSON" },
} satisfies Table;

export const SCOPE_LISTING = {
  output: {
    kind: choice("FORMAT", ["text", "summary", "json"]),
    help: "text (the default), summary or json; also -o",
  },
  ...LISTING,
} satisfies Table;

export const SANDBOX = {
  port: { kind: port, help: "Any free port by default" },
  gh: { kind: toggle, help: "Let GitHub's gh reach it too, and print the variables for that" },
  ...LISTING,
} satisfies Table;

export type ServerValues = Values<typeof SERVER & typeof SERVER_STORE>;
export type SignInValues = Values<typeof APP & typeof OAUTH>;
export type TargetValues = ServerValues & Values<typeof APP> & Values<typeof OTHER_SERVER>;
