import { isIP } from "node:net";
import { localhostAllowedHostnames, validateHostHeader, validateOriginHeader } from "@modelcontextprotocol/server";

/** Why a request may come from a web page that has no business here, if it may. */
export function findForeign(headers: Headers, allowedHosts: string[]): string | undefined {
  const names = [...localhostAllowedHostnames(), ...allowedHosts];
  const host = validateHostHeader(headers.get("host"), names);
  // DNS rebinding needs a name, so a server that listens on several addresses may be called by any of them.
  if (!host.ok && !isIP(host.hostname?.replace(/^\[|\]$/g, "") ?? "")) {
    return `${host.message}. It is not among this server's allowed hosts`;
  }
  const origin = validateOriginHeader(headers.get("origin"), names);
  return origin.ok ? undefined : `${origin.message}. It is not among this server's allowed hosts`;
}
