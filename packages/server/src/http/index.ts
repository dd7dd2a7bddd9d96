import { digest, messageOf } from "@hubward/core/internal";
import type { HttpOptions, Opened } from "@hubward/mcp";
import { CLASSIC_TOKEN } from "../scopes.ts";
import type { Server } from "../server.ts";
import { scopeChallenge } from "./challenge.ts";
import { narrowingOf } from "./headers.ts";
import { metadataOf, type PublicAddress, resourceAt, WELL_KNOWN } from "./metadata.ts";
import { refuse } from "./refuse.ts";
import { routeOf } from "./route.ts";

interface SurfaceOptions extends Partial<PublicAddress> {
  /** The issuer to advertise, instead of the GitHub host's. */
  authorizationServer?: string;
  /** Answers 403 to a call whose OAuth token lacks the tool's scope, so that the client can ask for more. */
  scopeChallenge?: boolean;
  /** Stands in for a missing `Authorization` header. Only for the sandbox. */
  defaultToken?: string;
}

const OTHER_TOKEN = /^(?:github_pat|gh[ous])_/;
const SEND_A_TOKEN = "Send a GitHub token in the header `Authorization: Bearer TOKEN`";
const NO_ROUTE = "MCP is served at /mcp and /mcp/x/TOOLSET, either of which /readonly and then /insiders may follow";

/** The routes, headers and metadata that clients of GitHub's official server expect, as options for `serveHttp`. */
export function httpSurface(server: Server, options: SurfaceOptions = {}): Pick<HttpOptions, "open" | "anyPath"> {
  const basePath = `/${options.basePath ?? ""}/`.replaceAll(/\/+/g, "/").slice(0, -1);
  const address = { ...options, basePath };

  function open(request: Request): Opened | Response {
    const { pathname } = new URL(request.url);
    if ([`${basePath}/healthz`, "/healthz"].includes(pathname)) return document(request, { status: "ok" });

    const path = pathname.startsWith(WELL_KNOWN) ? pathname.slice(WELL_KNOWN.length) : pathname;
    const route = routeOf(path, basePath);
    if (!route) return refuse(404, NO_ROUTE);
    const { resource, metadata } = resourceAt(path, request, address);
    if (path !== pathname) {
      return document(
        request,
        metadataOf(resource, server.info.title, server.github.host, options.authorizationServer),
      );
    }

    const token = request.headers.get("authorization")?.replace(/^bearer(\s+|$)/i, "") || options.defaultToken;
    if (token === undefined) return refuse(401, SEND_A_TOKEN, { resource_metadata: metadata });
    // Another service's secret, sent here by mistake, must not be passed on to GitHub.
    if (/\s/.test(token) || !(CLASSIC_TOKEN.test(token) || OTHER_TOKEN.test(token))) {
      return refuse(400, `That is no GitHub token. ${SEND_A_TOKEN}`);
    }

    try {
      const narrowing = narrowingOf(request, route);
      const service = server.serviceFor({ id: `token:${digest(token)}`, token, isRemote: true }, narrowing);
      const challenges = options.scopeChallenge && token.startsWith("gho_");
      return {
        // A session that began narrowed is not found by a request that drops the narrowing.
        caller: digest([token, narrowing]),
        service,
        ...(challenges && {
          beforeCall: (call) =>
            scopeChallenge(server.toolCalledBy(call, narrowing), () => server.scopesOf(token), metadata),
        }),
      };
    } catch (error) {
      return refuse(400, messageOf(error));
    }
  }

  return { open, anyPath: true };
}

function document({ method }: Request, value: object): Response {
  if (method === "GET" || method === "HEAD") return Response.json(value);
  return new Response(null, { status: 405, headers: { Allow: "GET, HEAD" } });
}
