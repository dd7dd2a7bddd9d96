import type { components, paths } from "@octokit/openapi-types";
import { REST_ROOT } from "../world/urls.ts";
import type { Context, Session } from "../world/world.ts";
import type { BytesReply, EmptyReply, JsonReply, Reply } from "./reply.ts";

/** A schema of GitHub's OpenAPI description, by name. */
export type Schema<Name extends keyof components["schemas"]> = components["schemas"][Name];

/** What a route's handler knows of the request. */
export interface Call<Parameter extends string = never, Query extends string = never> extends Context {
  method: string;
  url: URL;
  /** The `Accept` header. */
  accept: string;
  /** The `Authorization` header, for routes that check credentials themselves. */
  authorization?: string;
  params: Record<Parameter, string>;
  query: Partial<Record<Query, string>>;
  /** Read it with `bodyOf`. */
  body: string;
}

export interface Route {
  method: string;
  /** What comes before the template in a URL's path. */
  mount: string;
  template: string;
  /** It takes something other than a user's token, and checks that itself. */
  ownCredentials?: boolean;
  handle: (call: Call<string, string>) => Reply;
}

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

type Operation<M extends Method, Path extends keyof paths> = NonNullable<paths[Path][Lowercase<M> & keyof paths[Path]]>;

type ParameterIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | ParameterIn<Rest> : never;

type QueryOf<Op> = Op extends { parameters: { query?: infer Query } } ? keyof NonNullable<Query> & string : never;

type JsonIn<Response> = Response extends { content: { "application/json": infer Json } } ? Json : never;

/** The description forgets that a pull request outlives its fork. */
export type Corrected<Json> = Json extends (infer Item)[]
  ? Corrected<Item>[]
  : Json extends { head: infer Head extends { repo: unknown } }
    ? Omit<Json, "head"> & { head: Omit<Head, "repo"> & { repo: Head["repo"] | null } }
    : Json;

type ReplyOf<Op> = Op extends { responses: infer Responses }
  ? JsonReply<Corrected<JsonIn<Responses[keyof Responses & (200 | 201 | 202)]>>> | BytesReply | EmptyReply
  : never;

/** Only reads can be anonymous. */
type CallOf<M extends Method, Path, Query extends string> = Call<ParameterIn<Path>, Query> &
  (M extends "GET" ? unknown : Session);

/** A route of GitHub's OpenAPI description, which types its parameters and its reply. */
export function route<M extends Method, Path extends keyof paths>(
  name: `${M} ${Path}`,
  handle: (call: CallOf<M, Path, QueryOf<Operation<M, Path>>>) => ReplyOf<Operation<M, Path>>,
): Route {
  return mounted(REST_ROOT, name, handle);
}

/** A REST route that GitHub serves but has not published. */
export function unpublishedRoute<M extends Method, Path extends string>(
  name: `${M} ${Path}`,
  handle: (call: CallOf<M, Path, string>) => Reply,
): Route {
  return mounted(REST_ROOT, name, handle);
}

/** A route outside the REST API, such as a download. */
export function webRoute<M extends Method, Path extends string>(
  name: `${M} ${Path}`,
  handle: (call: CallOf<M, Path, string>) => Reply,
): Route {
  return mounted("", name, handle);
}

function mounted(mount: string, name: string, handle: (call: never) => Reply): Route {
  const [method = "", template = ""] = name.split(" ");
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the router passes the template's own parameters
  return { method, mount, template, handle: handle as Route["handle"] };
}
