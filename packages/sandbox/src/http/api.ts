import { createHash } from "node:crypto";
import { refused } from "../rest/reply.ts";
import { type User, usersByToken } from "../world/accounts.ts";
import { enterpriseVersion } from "../world/edition.ts";
import { forbidden, Refusal } from "../world/refusal.ts";
import type { Topic } from "../world/topic.ts";
import type { Context, World } from "../world/world.ts";
import { type Endpoint, limitExceeded, restEndpoints } from "./endpoints.ts";
import { encode, type Request, type Response } from "./exchange.ts";
import type { JournalEntry } from "./journal.ts";
import { bucketOf, rateLimitHeaders, spend } from "./rate-limit.ts";
import { arrive, type Visit } from "./secondary-limits.ts";

const API_VERSION = "2022-11-28";

/** Understands a request. Nothing happens until `carryOut`, which is synchronous and so atomic. */
export type Api = (
  request: Request,
) => Promise<{ entry: JournalEntry; carryOut: () => Response; leave: Visit["leave"] }>;

/** What GitHub does on every route: credentials, versions, rate limits and conditional requests. */
export function createApi(topics: Topic[], currentWorld: () => World): Api {
  const rest = restEndpoints(topics);
  let graphql: Promise<(request: Request) => Endpoint> | undefined;
  const loadGraphql = async (): Promise<(request: Request) => Endpoint> =>
    (await import("../graphql/endpoint.ts")).graphqlEndpoints(topics);

  return async (request) => {
    // A request that a fault holds up across a reset must not touch the new world.
    const world = currentWorld();
    const { method, url } = request;
    const isGraphql = method === "POST" && url.pathname === "/api/graphql";
    const endpoint = isGraphql ? (await (graphql ??= loadGraphql()))(request) : rest(request, world);
    const viewer = identify(request, world);
    const visit = arrive({ world, viewer }, method, endpoint);
    return {
      entry: {
        method,
        path: url.pathname,
        query: Object.fromEntries(url.searchParams),
        route: endpoint.route,
        login: viewer?.login,
        status: undefined,
        ...(endpoint.graphql && { graphql: endpoint.graphql }),
        mutation: endpoint.mutation,
      },
      carryOut: () => respond(request, endpoint, { world, viewer }, visit),
      leave: visit.leave,
    };
  };
}

function identify({ headers }: Request, world: World): User | undefined {
  const token = /^(?:bearer|token) +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
  return usersByToken(world).get(token ?? "");
}

function respond(request: Request, endpoint: Endpoint, context: Context, visit: Visit): Response {
  const refusal = checkHeaders(request, endpoint, context);
  if (refusal) return encode(refused(refusal));

  const bucket = bucketOf(context, endpoint.resource);
  const isSpent = !endpoint.free && bucket.remaining <= 0;
  const overLimit = isSpent ? (endpoint.overLimit ?? refused)(limitExceeded(context)) : visit.admit();
  const response = overLimit ? encode(overLimit) : conditional(request, run(endpoint, context));
  if (!endpoint.free && !overLimit && !(response.status === 304 && context.viewer)) spend(bucket);

  const { world, viewer } = context;
  const version = enterpriseVersion(world);
  const { rateLimits, secondaryRateLimits } = world.scenario;
  const headers = {
    date: new Date(world.limitTime()).toUTCString(),
    ...response.headers,
    // An Enterprise Server has rate limits only if its administrator sets them.
    ...((!version || rateLimits || secondaryRateLimits) && rateLimitHeaders(bucket, endpoint.resource)),
    ...(version && { "x-github-enterprise-version": `${version}.0` }),
    ...(viewer?.token.type === "classic" && { "x-oauth-scopes": viewer.token.scopes.join(", ") }),
    "x-github-api-version-selected": API_VERSION,
  };
  return { ...response, headers };
}

function checkHeaders({ headers }: Request, { ownCredentials }: Endpoint, { viewer }: Context): Refusal | undefined {
  const version = headers["x-github-api-version"] ?? API_VERSION;
  if (!headers["user-agent"]) return forbidden("Please make sure your request has a User-Agent header.");
  if (headers.authorization !== undefined && !viewer && !ownCredentials) return new Refusal(401, "Bad credentials");
  if (version !== API_VERSION) return new Refusal(400, `The API version "${version}" is not supported.`);
  return undefined;
}

function run(endpoint: Endpoint, context: Context): Response {
  try {
    const response = encode(endpoint.handle(context));
    if (endpoint.mutation) for (const topic of context.world.topics) topic.afterWrite?.(context.world);
    return response;
  } catch (error) {
    return encode(refused(error instanceof Refusal ? error : new Refusal(500, `The sandbox failed: ${String(error)}`)));
  }
}

function conditional({ method, headers }: Request, response: Response): Response {
  if (response.status !== 200 || (method !== "GET" && method !== "HEAD")) return response;
  const tag = response.headers.etag ?? `"${createHash("sha256").update(response.body).digest("hex")}"`;
  const caching = {
    etag: `W/${tag}`,
    "cache-control": "private, max-age=60, s-maxage=60",
    vary: "Accept, Authorization",
  };
  return headers["if-none-match"]?.includes(tag)
    ? { status: 304, headers: caching, body: Buffer.alloc(0) }
    : { ...response, headers: { ...response.headers, ...caching } };
}
