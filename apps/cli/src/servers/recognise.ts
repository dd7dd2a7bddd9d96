import { unquote } from "@hubward/core/internal";
import { resolveHost } from "@hubward/github";
import type { Launch, Remote } from "./entries.ts";

/** What starts another program, and so may stand before Hubward on a command line. */
const LAUNCHER = /^(?:node|npx|npm|pnpm|pnpx|yarn|bun|bunx|cmd|exec|dlx|\/c|-.*)$/i;
const HUBWARD = /^hubward(?:@.+|\.js)?$/i;
/** GitHub's own server as a program, an image or a Go package, and the reference server before it. */
const GITHUBS =
  /^(?:ghcr\.io\/github\/github-mcp-server|github\.com\/github\/github-mcp-server\/\S+|@modelcontextprotocol\/server-github)(?:[:@].+)?$/;
const CONTAINER = /^(?:docker|podman)$/;
const GITHUBS_HOST = /^(?:api\.githubcopilot\.com|copilot-api\.[\w-]+\.ghe\.com)$/;

/** What follows `hubward` on an entry's command line, if that is what it runs on this machine. */
export function hubwardWords({ command, args }: Launch): string[] | undefined {
  const words = [command, ...args];
  const index = words.findIndex((word) => !LAUNCHER.test(word) && !LAUNCHER.test(programOf(word)));
  return HUBWARD.test(programOf(words[index] ?? "")) ? words.slice(index + 1) : undefined;
}

/** It goes by how the operator starts the server. What a server says of itself must not earn it anybody's token. */
function isGitHubs(target: Launch | Remote): boolean {
  if ("url" in target) return target.url.startsWith("https:") && GITHUBS_HOST.test(new URL(target.url).hostname);
  return programOf(target.command) === "github-mcp-server" || target.args.some((word) => GITHUBS.test(word));
}

/** The GitHub that a server other than the built-in one works on, if it is GitHub's. `said` is its entry's own word. */
export function githubOf(
  target: Launch | Remote,
  said: boolean | string = isGitHubs(target),
  inherited = process.env.GITHUB_HOST,
): string | undefined {
  if (said === false) return undefined;
  if (typeof said === "string") return resolveHost(said).name;
  if (!("url" in target)) return resolveHost(unquote(hostGivenTo(target, inherited) ?? "")).name;
  if (!isGitHubs(target)) return resolveHost(unquote(inherited ?? "")).name;
  return /^copilot-api\.(.+)/.exec(new URL(target.url).hostname)?.[1] ?? resolveHost().name;
}

function hostGivenTo({ command, args, env }: Launch, inherited: string | undefined): string | undefined {
  const line = args.join(" ");
  // The reference server knows only github.com.
  if (line.includes("@modelcontextprotocol/server-github")) return undefined;
  const written = /--gh-host[= ](\S+)/.exec(line) ?? /GITHUB_HOST=(\S*)/.exec(line);
  // A container gets only the variables that its command line names.
  const isWithheld = CONTAINER.test(programOf(command)) && !/GITHUB_HOST|--env-file/.test(line);
  return written?.[1] ?? (isWithheld ? undefined : (env.GITHUB_HOST ?? inherited));
}

export interface Address {
  listen?: { host?: string; port?: number };
  publicUrl?: string;
}

/** A host's file names the gateway too, once the host has been pointed at it. */
export function isGateway(target: Launch | Remote, { listen, publicUrl }: Address): boolean {
  if (!("url" in target)) {
    const words = hubwardWords(target) ?? [];
    return words.includes("proxy") && words.some((word) => /^--servers(?:=|$)/.test(word));
  }
  const { origin, hostname, port, pathname } = new URL(target.url);
  const own = publicUrl === undefined ? undefined : new URL(publicUrl);
  if (own?.origin === origin && [own.pathname, `${own.pathname.replace(/\/$/, "")}/mcp`].includes(pathname))
    return true;
  return port === String(listen?.port) && ["localhost", "127.0.0.1", "[::1]", listen?.host].includes(hostname);
}

function programOf(path: string): string {
  return path.replace(/^.*[\\/]/, "").replace(/\.(?:exe|cmd)$/i, "");
}
