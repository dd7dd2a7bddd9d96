import { catalogue, digest } from "@hubward/core";
import type { HttpOptions, Opened, Service } from "@hubward/mcp";
import { CLASSIC_TOKEN, suffice } from "../scopes.ts";
import type { Server } from "../server.ts";
import { narrowingOf } from "./headers.ts";
import { metadataOf, type PublicAddress, resourceAt, WELL_KNOWN } from "./metadata.ts";
import { routeOf } from "./route.ts";

export interface SurfaceOptions extends Partial<PublicAddress> {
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
      const service = server.serviceFor({ id: `token:${digest(token)}`, token }, narrowing);
      const challenges = options.scopeChallenge && token.startsWith("gho_");
      return {
        // A session that began narrowed is not found by a request that drops the narrowing.
        caller: digest([token, narrowing]),
        service,
        ...(challenges && { beforeCall: (tool) => challenge(service, tool, token, metadata) }),
      };
    } catch (error) {
      return refuse(400, error instanceof Error ? error.message : String(error));
    }
  }

  async function challenge(
    service: Service,
    name: string,
    token: string,
    metadata: string,
  ): Promise<Response | undefined> {
    const tool = catalogue.get(name);
    if (!tool || suffice([], tool)) return undefined;
    if (!(await service.listTools()).some((listed) => listed.name === name)) return undefined;
    const held = await server.scopesOf(token);
    if (!held || suffice(held, tool)) return undefined;
    const message = `${name} needs the scope ${tool.scopes.join(tool.needsAllScopes ? " and " : " or ")}`;
    return refuse(403, message, {
      error: "insufficient_scope",
      scope: [...new Set([...held, ...tool.scopes])].join(" "),
      resource_metadata: metadata,
      error_description: message,
    });
  }

  return { open, anyPath: true };
}

function document({ method }: Request, value: object): Response {
  if (method === "GET" || method === "HEAD") return Response.json(value);
  return new Response(null, { status: 405, headers: { Allow: "GET, HEAD" } });
}

function refuse(status: number, message: string, challenge?: Record<string, string>): Response {
  const parameters = Object.entries(challenge ?? {}).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return Response.json(
    { jsonrpc: "2.0", id: null, error: { code: -32000, message } },
    { status, headers: challenge && { "WWW-Authenticate": `Bearer ${parameters.join(", ")}` } },
  );
}
