export type { Reader, Writer } from "./client.ts";
export type { Clock } from "./clock.ts";
export { GitHubError } from "./errors.ts";
export { createGitHub, type GitHub, type GitHubOptions } from "./github.ts";
export { type Host, resolveHost } from "./host.ts";
export type { Page, PageRequest, Position } from "./paging.ts";
export type { Params, Schemas } from "./routes.ts";
