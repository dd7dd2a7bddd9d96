import { Readable } from "node:stream";
import { GitHubError } from "./errors.ts";
import { type GraphQLDocument, type GraphQLOptions, runGraphQL } from "./graphql.ts";
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE, nextPosition, type Page, pageParams, type PageRequest } from "./paging.ts";
import { restRequest } from "./request.ts";
import type { Data, ListRoute, PagedRoute, Params, ReadRoute, Route, Row } from "./routes.ts";
import type { Session } from "./session.ts";

interface Media<Accept extends string = string> {
  /** A media type other than GitHub's usual JSON. */
  accept?: Accept;
}

/** Reads GitHub, and refuses to do anything else. Every method rejects with a `Failure` that says what to do. */
export interface Reader {
  /** @example github.rest("GET /repos/{owner}/{repo}/issues/{issue_number}", { owner, repo, issue_number }) */
  rest<R extends ReadRoute, Accept extends string = "application/json">(
    route: R,
    params: Params<R>,
    options?: Media<Accept>,
  ): Promise<Data<R, Accept>>;
  /** One page, and where the next one starts. */
  page<R extends PagedRoute>(route: R, params: Params<R>, page: PageRequest, options?: Media): Promise<Page<Data<R>>>;
  /** The rows of every page, or the first `limit` of them. */
  all<R extends ListRoute>(route: R, params: Params<R>, options?: Media & { limit?: number }): Promise<Row<R>[]>;
  /** A diff or a raw file, of up to 100 MB. */
  bytes<R extends ReadRoute>(route: R, params: Params<R>, options: Required<Media>): Promise<Buffer>;
  /** A log or archive of any size, from wherever GitHub keeps it. Leaving the loop early ends the download. */
  stream<R extends ReadRoute>(route: R, params: Params<R>): Promise<AsyncIterable<Uint8Array>>;
  /** The short-lived address at which GitHub keeps a log or archive. Nothing is downloaded. */
  locate<R extends ReadRoute>(route: R, params: Params<R>): Promise<string>;
  graphql<Result, Variables>(
    document: GraphQLDocument<"query", Result, Variables>,
    variables: NoInfer<Variables>,
    options?: GraphQLOptions,
  ): Promise<Result>;
}

/** Also looks into the cache. */
export interface CachingReader extends Reader {
  /** What `rest` last gave this token, at no cost. Unconfirmed and unguarded, it is only a guess at what to read next. */
  lastSeen<R extends ReadRoute>(route: R, params: Params<R>): Data<R> | undefined;
}

/** Also writes. A write is sent again only if a rate limit refused it. If its answer is lost, the failure is `outcome_unknown`. */
export interface Writer extends Reader {
  rest<R extends Route, Accept extends string = "application/json">(
    route: R,
    params: Params<R>,
    options?: Media<Accept>,
  ): Promise<Data<R, Accept>>;
  graphql<Result, Variables>(
    document: GraphQLDocument<"query" | "mutation", Result, Variables>,
    variables: NoInfer<Variables>,
    options?: GraphQLOptions,
  ): Promise<Result>;
}

/** The session decides whether it may really write. */
export function createClient(session: Session): Writer & Pick<CachingReader, "lastSeen"> {
  const { host } = session;

  async function readPage(route: string, params: object, page: PageRequest, accept?: string): Promise<Page<unknown>> {
    const request = restRequest(host, route, { ...params, ...pageParams(page) }, accept);
    const reply = await session.send(request);
    const data = session.json(request, reply);
    const next = nextPosition(request, reply);
    if (next) return { data, next };
    // A full last page keeps its ETag when a page is added after it, so its cached `Link` would hide the new rows.
    const size = Math.min(Number(request.url.searchParams.get("per_page") ?? DEFAULT_PAGE_SIZE), MAX_PAGE_SIZE);
    if (Array.isArray(data) && data.length >= size) reply.forget?.();
    return { data };
  }

  return {
    async rest(route, params, options) {
      const request = restRequest(host, route, params, options?.accept);
      return described(await session.exchange(request, (reply) => session.json(request, reply)));
    },

    lastSeen: (route, params) => described(session.lastSeen(restRequest(host, route, params))),

    async page(route, params, page, options) {
      return described(await readPage(route, params, page, options?.accept));
    },

    async all(route, params, { limit = Infinity, accept } = {}) {
      const rows: unknown[] = [];
      const page: PageRequest = { size: Math.min(limit, MAX_PAGE_SIZE), position: {} };
      while (page.position && rows.length < limit) {
        const { data = [], next } = await readPage(route, params, page, accept);
        rows.push(...described<unknown[]>(data));
        page.position = next;
      }
      return described(rows.slice(0, limit));
    },

    async bytes(route, params, { accept }) {
      return (await session.send(restRequest(host, route, params, accept))).body;
    },

    async stream(route, params) {
      const request = restRequest(host, route, params);
      const reply = await session.send(request.kind === "read" ? { ...request, kind: "download" } : request);
      return reply.stream ?? Readable.from([]);
    },

    async locate(route, params) {
      const request = restRequest(host, route, params);
      const { status, address } = await session.send({
        ...request,
        kind: request.kind === "read" ? "link" : request.kind,
      });
      if (address) return address.href;
      throw new GitHubError(status, {
        code: "unavailable",
        message: `GitHub answered ${request.label} without a download address.`,
        hint: "Check that no proxy follows GitHub's redirects.",
      });
    },

    async graphql(document, variables, options) {
      return described(await runGraphQL(session, document, variables, options));
    },
  };
}

/** Takes JSON to be what GitHub's published description says of the request. */
function described<T>(json: unknown): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the one place where replies get their types
  return json as T;
}
