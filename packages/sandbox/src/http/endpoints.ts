import { redirectIfRenamed, withRepositoryName } from "../rest/aliases.ts";
import type { Reply } from "../rest/reply.ts";
import { createRouter } from "../rest/router.ts";
import { signedIn } from "../rest/targets.ts";
import { lacksRoute } from "../world/edition.ts";
import { forbidden, notFound, type Refusal } from "../world/refusal.ts";
import type { Topic } from "../world/topic.ts";
import { attached, type Context, type World } from "../world/world.ts";
import type { Request } from "./exchange.ts";
import type { JournalEntry } from "./journal.ts";
import type { Resource } from "./rate-limit.ts";
import { refuseToken } from "./token-check.ts";

/** A request that has been understood but not yet carried out. */
export interface Endpoint extends Pick<JournalEntry, "route" | "graphql" | "mutation"> {
  /** The rate limit it draws on. */
  resource: Resource;
  /** It is answered even when that limit is spent, and costs nothing. */
  free?: boolean;
  ownCredentials?: boolean;
  handle: (context: Context) => Reply;
  /** How it says that the limit is spent, if not with a 403. */
  overLimit?: (refusal: Refusal) => Reply;
}

const routerFor = attached((topics: Topic[]) => createRouter(topics.flatMap((topic) => topic.routes ?? [])));

export function restEndpoints(topics: Topic[]): (request: Request, world: World) => Endpoint {
  const find = routerFor(topics);

  return ({ url, headers, body, ...request }, world) => {
    const method = request.method === "HEAD" ? "GET" : request.method;
    const match = find(method, withRepositoryName(url.pathname, world));
    const route = match?.route.template;
    return {
      route,
      // Generating notes is a POST that saves nothing.
      mutation: method !== "GET" && route !== "/repos/{owner}/{repo}/releases/generate-notes",
      resource: route === "/search/code" ? "code_search" : route?.startsWith("/search/") ? "search" : "core",
      free: route === "/rate_limit" || match?.route.mount === "",
      ownCredentials: match?.route.ownCredentials,
      handle(context) {
        if (!match || lacksRoute(world, match.route.template)) throw notFound();
        if (method !== "GET" && !match.route.ownCredentials) signedIn(context);
        const query = Object.fromEntries(url.searchParams);
        const call = {
          ...context,
          method,
          url,
          accept: headers.accept ?? "",
          authorization: headers.authorization,
          params: match.params,
          query,
          body,
        };
        return redirectIfRenamed(call) ?? refuseToken(call, match.route.template) ?? match.route.handle(call);
      },
    };
  };
}

export function limitExceeded({ viewer }: Context): Refusal {
  return forbidden(`API rate limit exceeded for ${viewer ? `user ID ${viewer.id}` : "127.0.0.1"}.`);
}
