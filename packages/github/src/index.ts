export type { Reader, Writer } from "./client.ts";
export { GitHubError } from "./errors.ts";
export { createGitHub, type GitHub, type GitHubOptions } from "./github.ts";
export type { GraphQLDocument } from "./graphql.ts";
export { type Host, resolveHost } from "./host.ts";
export type { Page, PageRequest, Position } from "./paging.ts";
export type { Data, PagedRoute, Params, ReadRoute, Route, Schemas } from "./routes.ts";
export type { Access } from "./session.ts";
export { findToken } from "./token.ts";
