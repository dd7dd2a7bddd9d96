import type { components, paths as PublishedPaths } from "@octokit/openapi-types";
import type { UnpublishedPaths } from "./unpublished.ts";

interface paths extends Omit<PublishedPaths, keyof UnpublishedPaths>, UnpublishedPaths {}

/** GitHub's entities by the names in its OpenAPI description, such as `Schemas["pull-request"]`. */
export type Schemas = { [Name in keyof components["schemas"]]: Parsed<components["schemas"][Name]> };

/** The published types allow `bigint` for 64-bit ids, but `JSON.parse` gives only numbers. */
type Parsed<T> = T extends bigint ? never : T extends object ? { -readonly [K in keyof T]: Parsed<T[K]> } : T;

type Method = "get" | "post" | "put" | "patch" | "delete";
type Json = "application/json";

type RoutesOf<M extends Method, Shape = unknown> = {
  [P in keyof paths]: paths[P] extends Record<M, Shape> ? `${Uppercase<M>} ${P}` : never;
}[keyof paths];

/** These take raw bytes, which `params` cannot carry. */
type RawBodyRoute = "POST /markdown/raw" | "POST /repos/{owner}/{repo}/releases/{release_id}/assets";

/** The one route that GitHub describes as saving nothing although it is no GET. A reading client may use it. */
export const READING_POST = "POST /repos/{owner}/{repo}/releases/generate-notes";

export type ReadRoute = RoutesOf<"get"> | typeof READING_POST;
export type WriteRoute = Exclude<
  RoutesOf<"post"> | RoutesOf<"put"> | RoutesOf<"patch"> | RoutesOf<"delete">,
  RawBodyRoute
>;
export type Route = ReadRoute | WriteRoute;

/** The reads that take `per_page`. */
export type PagedRoute = { [R in ReadRoute]: "per_page" extends keyof Query<R> ? R : never }[ReadRoute];
/** The paged reads whose reply is a bare array. */
export type ListRoute = { [R in PagedRoute]: Data<R> extends unknown[] | undefined ? R : never }[PagedRoute];

type Operation<R> = R extends `${infer M} ${infer P extends keyof paths}` ? Member<paths[P], Lowercase<M>> : never;
type Member<T, K> = K extends keyof T ? NonNullable<T[K]> : unknown;

type Path<R> = Member<Member<Operation<R>, "parameters">, "path">;
export type Query<R> = Member<Member<Operation<R>, "parameters">, "query">;
type Body<R> = R extends "PATCH /gists/{gist_id}"
  ? GistEdit
  : Members<Member<Member<Member<Operation<R>, "requestBody">, "content">, Json>>;
/** The description lets a file be null, which deletes it, but the types made from it have lost that. */
type GistEdit = { description?: string; files?: Record<string, { content: string } | null> };
/** Some bodies may also be given as a bare array or string; their object form says the same. */
type Members<T> = Exclude<T, string | unknown[]>;

/** A route's path parameters, query parameters and JSON body members, in one object. */
export type Params<R extends Route> = OrNothing<Path<R> & Query<R> & Body<R>> & object;
type OrNothing<T> = unknown extends T ? Record<string, never> : T;

/** What a route answers on success: `undefined` where there is no content. */
export type Data<R extends Route, Accept extends string = Json> = Parsed<
  Content<Successes<Member<Operation<R>, "responses">>, Accept extends `${infer Bare}+json` ? Bare : Accept>
>;
type Successes<Responses> = Responses[keyof Responses & (200 | 201 | 202 | 204 | 205)];
type Content<Response, Accept> = Response extends { content: infer Types }
  ? [Types] extends [never]
    ? undefined
    : Accept extends keyof Types
      ? Types[Accept]
      : Json extends keyof Types
        ? Types[Json]
        : undefined
  : undefined;

export type Row<R extends ListRoute> = Data<R> extends (infer Item)[] | undefined ? Item : never;
