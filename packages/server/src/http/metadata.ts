import type { Host } from "@hubward/github";
import { SUPPORTED_SCOPES } from "../scopes.ts";

export const WELL_KNOWN = "/.well-known/oauth-protected-resource";

/** How clients reach this server, where a reverse proxy makes that differ from what it sees. */
export interface PublicAddress {
  baseUrl?: string;
  /** Empty, or with a slash in front and none behind. */
  basePath: string;
  trustProxyHeaders?: boolean;
}

/** The protected resource (RFC 9728) at `path`, and the address of its metadata. */
export function resourceAt(
  path: string,
  request: Request,
  address: PublicAddress,
): { resource: string; metadata: string } {
  const { basePath } = address;
  const origin = originOf(request, address);
  const own = path === "/" ? "" : path;
  const full = `${own}/`.startsWith(`${basePath}/`) ? own : basePath + own;
  return { resource: origin + (full || "/"), metadata: origin + WELL_KNOWN + full };
}

export function metadataOf(resource: string, name: string, host: Host, issuer = `${host.web}/login/oauth`): object {
  return {
    resource,
    resource_name: name,
    authorization_servers: [issuer],
    scopes_supported: SUPPORTED_SCOPES,
    bearer_methods_supported: ["header"],
  };
}

function originOf({ url, headers }: Request, { baseUrl, trustProxyHeaders }: PublicAddress): string {
  if (baseUrl) return baseUrl.replace(/\/+$/, "");
  const seen = new URL(url);
  if (!trustProxyHeaders) return seen.origin;
  // Each proxy on the way adds a value, so the first is the client's.
  const first = (name: string): string | undefined => headers.get(name)?.split(",")[0]?.trim();
  const scheme = first("x-forwarded-proto")?.toLowerCase() === "https" ? "https" : "http";
  return URL.parse(`${scheme}://${first("x-forwarded-host") || seen.host}`)?.origin ?? seen.origin;
}
