export interface Variable {
  /** In capitals. A name that ends in `*` stands for all that begin so. */
  names: string[];
  /** A secret is never written into a host's entry, and a path is made absolute. */
  holds: "secret" | "path" | "text";
  help: string;
}

/** What the server and the proxy read from the environment, beside the variables of their flags. */
// prettier-ignore
export const VARIABLES: Variable[] = [
  { names: ["GITHUB_PERSONAL_ACCESS_TOKEN"], holds: "secret", help: "The token, for any host" },
  { names: ["GH_TOKEN", "GITHUB_TOKEN"], holds: "secret", help: "Else the token for github.com and ghe.com" },
  { names: ["GH_ENTERPRISE_TOKEN", "GITHUB_ENTERPRISE_TOKEN"], holds: "secret", help: "Else the token for an Enterprise Server" },
  { names: ["HUBWARD_TOKEN_*"], holds: "secret", help: "The token for one owner, such as HUBWARD_TOKEN_ACME" },
  { names: ["GITHUB_APP_PRIVATE_KEY"], holds: "secret", help: "A GitHub App's key, instead of --app-private-key-path" },
  { names: ["HUBWARD_NOTIFY_SECRET"], holds: "secret", help: "What signs the messages to --notify-url; several, with spaces between, while one replaces another" },
  { names: ["HUBWARD_LINK_CLIENT_SECRET"], holds: "secret", help: "The client secret of the app that --link-client-id names" },
  { names: ["HUBWARD_LINK_KEY"], holds: "secret", help: "What encrypts people's GitHub tokens in the store; several, with spaces between and the newest first, while one replaces another" },
  { names: ["GH_PATH"], holds: "path", help: "The gh that is asked when no variable holds a token; by default the one on the PATH" },
  { names: ["GH_CONFIG_DIR"], holds: "path", help: "Where that gh keeps its login" },
  { names: ["HTTPS_PROXY"], holds: "text", help: "The network proxy on the way to GitHub, --url and --notify-url; also in lower case" },
  { names: ["NO_PROXY"], holds: "text", help: "Hosts that are reached without it; also in lower case" },
  { names: ["NODE_EXTRA_CA_CERTS"], holds: "path", help: "A PEM file of private certificate authorities" },
  { names: ["HUBWARD_HOME"], holds: "path", help: "The folder for stored data; by default the system's usual one" },
  { names: ["GITHUB_MCP_*"], holds: "text", help: "Your own wording for a tool or the server" },
  { names: ["OTEL_EXPORTER_OTLP_ENDPOINT"], holds: "text", help: "Where to send a trace and a metric for each call" },
  { names: ["OTEL_EXPORTER_OTLP_HEADERS"], holds: "secret", help: "The headers to send there" },
];

export function variableNamed(name: string): Variable | undefined {
  const upper = name.toUpperCase();
  const matches = (known: string): boolean =>
    known.endsWith("*") ? upper.startsWith(known.slice(0, -1)) : upper === known;
  return VARIABLES.find(({ names }) => names.some(matches));
}
