import { GitHubError } from "./errors.ts";
import type { Reply } from "./reply.ts";
import type { Request } from "./request.ts";

const POSITION_KEYS = ["page", "after", "before", "since", "cursor"] as const;

export const DEFAULT_PAGE_SIZE = 30;
export const MAX_PAGE_SIZE = 100;

/** The paging parameters of a `Link`. It may come back from anyone: no other key of it reaches a URL. */
export type Position = Partial<Record<(typeof POSITION_KEYS)[number], string>>;

export interface PageRequest {
  size?: number;
  position?: Position;
}

export interface Page<Data> {
  data: Data;
  /** Set exactly when there is another page. */
  next?: Position;
}

/** The query parameters that ask for a page. */
export function pageParams({ size, position = {} }: PageRequest): object {
  return { ...(size !== undefined && { per_page: size }), ...pickPosition((key) => position[key]) };
}

/** Only the position is taken from the link, which may name the repository by id: the route stays the caller's. */
export function nextPosition(request: Request, reply: Reply): Position | undefined {
  const link = /<([^<>]*)>[^<]*?;\s*rel="?next\b/.exec(reply.headers.link ?? "")?.[1];
  if (link === undefined) return undefined;
  // Ending the list here instead would pass off a part as the whole.
  const refuse = (where: string): GitHubError =>
    new GitHubError(reply.status, {
      code: "unavailable",
      message: `GitHub's link to the page after ${request.label} leads ${where}.`,
      hint: "Check that the host is given by the name that GitHub itself uses in links.",
    });

  const url = URL.parse(link, request.url.href);
  if (url?.origin !== request.url.origin) throw refuse(`to another host, ${url?.origin ?? "with no valid address"}`);
  const next = pickPosition((key) => url.searchParams.get(key));
  if (Object.entries(next).every(([key, value]) => request.url.searchParams.get(key) === value))
    throw refuse("no further");
  return next;
}

function pickPosition(valueOf: (key: keyof Position) => unknown): Position {
  const position: Position = {};
  for (const key of POSITION_KEYS) {
    const value = valueOf(key);
    if (typeof value === "string" && value !== "") position[key] = value;
  }
  return position;
}
