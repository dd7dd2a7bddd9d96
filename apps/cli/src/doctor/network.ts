import { once } from "node:events";
import { connect } from "node:net";
import { Failure, messageOf, proxySettings } from "@hubward/core/internal";
import { type GitHub, GitHubError, type Host } from "@hubward/github";
import { failed, failedBy, type Finding, ok } from "./finding.ts";

const PORTS: Partial<Record<string, number>> = { "http:": 80, "https:": 443 };
const SOCKS_PORT = 1080;

export const NETWORK_FIX =
  "Check the name in --gh-host or GITHUB_HOST, and the network. If it is reached through a proxy, set HTTPS_PROXY; if not, list it in NO_PROXY.";

/** Whether the network proxy is on the way to `host` and takes connections. `checkHost` shows if it relays them. */
export async function checkProxy(host: Host): Promise<Finding> {
  const { httpsProxy, noProxy } = proxySettings(process.env);
  const api = new URL(host.rest);
  if (httpsProxy === "") return ok("None: HTTPS_PROXY is not set.");
  if (api.protocol === "http:") return ok("Not used for plain http on this machine.");
  if (isExempt(api, noProxy)) return ok(`Not used, since NO_PROXY covers ${api.host}.`);

  const proxy = new URL(httpsProxy);
  const socket = connect(portOf(proxy), proxy.hostname.replaceAll(/[[\]]/g, ""));
  try {
    await once(socket, "connect");
    return ok(`Requests go through ${proxy.host}, which takes connections.`);
  } catch (error) {
    return failed(
      `The proxy ${proxy.host} cannot be reached: ${messageOf(error)}`,
      `Correct or unset HTTPS_PROXY, or add ${api.hostname} to NO_PROXY.`,
    );
  } finally {
    socket.destroy();
  }
}

/** Reads NO_PROXY as undici does, which does not export its matcher. */
function isExempt(url: URL, noProxy: string): boolean {
  if (noProxy === "*") return true;
  return noProxy.split(/[,\s]+/).some((entry) => {
    const [, name = entry, port] = /^(.+):(\d+)$/.exec(entry) ?? [];
    const domain = name.replace(/^\*?\./, "").toLowerCase();
    return `.${url.hostname}`.endsWith(`.${domain}`) && (port === undefined || Number(port) === portOf(url));
  });
}

function portOf({ port, protocol }: URL): number {
  return Number(port) || (PORTS[protocol] ?? SOCKS_PORT);
}

/** Asks without a token, so that none goes to a host that is plainly not GitHub. */
export async function checkHost(github: GitHub): Promise<Finding & { isPrivate?: boolean }> {
  const { rest } = github.host;
  const notGitHub = (reason: string): Finding =>
    failed(
      `${rest} does not answer as GitHub's API does. ${reason}`,
      "Give --gh-host or GITHUB_HOST the address at which you open GitHub, and check that no gateway answers for it.",
    );
  try {
    const root = await github.reader({ neverRetry: true }).rest("GET /", {});
    return root.current_user_url ? ok(`GitHub answers at ${rest}.`) : notGitHub("Its JSON is another service's.");
  } catch (error) {
    if (error instanceof GitHubError) {
      if (error.code === "rate_limited") return ok(`GitHub answers at ${rest}.`);
      // An Enterprise Server in private mode shows nothing to strangers.
      if (error.status === 401) return { ...ok(`${rest} answers, and wants a token for everything.`), isPrivate: true };
      return error.status >= 500 ? failed(error.message, "Try again shortly.") : notGitHub(error.message);
    }
    if (error instanceof Failure && error.hint.includes("NODE_EXTRA_CA_CERTS")) return failedBy(error, NETWORK_FIX);
    const message = messageOf(error);
    return failed(
      message,
      message.includes("(407)") ? "Give the proxy its login: HTTPS_PROXY=http://USER:PASSWORD@HOST:PORT." : NETWORK_FIX,
    );
  }
}
