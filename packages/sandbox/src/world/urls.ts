import { fullName, type Repository } from "./repositories.ts";
import type { Context } from "./world.ts";

export const REST_ROOT = "/api/v3";

export function apiUrl({ world }: Context, path: string): string {
  return `${world.api}${path}`;
}

/** For a link or a redirect, which leads on in the layout that the request came by. */
export function onwardUrl({ world, url }: Context & { url: URL }, path: string): string {
  return `${url.origin}${url.origin === world.origin ? REST_ROOT : ""}${path}`;
}

export function webUrl({ world }: Context, path: string): string {
  return `${world.origin}${path}`;
}

/** Where a repository is in the API and on the web. */
export function repositoryUrls(repository: Repository, context: Context): { api: string; web: string } {
  const name = fullName(repository);
  return { api: apiUrl(context, `/repos/${name}`), web: webUrl(context, `/${name}`) };
}

/** Encodes a file path or ref, keeping its slashes. */
export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}
