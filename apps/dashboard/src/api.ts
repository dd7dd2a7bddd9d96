import { parseExactJson } from "@hubward/core/exact-json";
import { useLayoutEffect, useState } from "preact/hooks";

class ApiError extends Error {
  readonly status: number;

  constructor(message: string | undefined, status: number) {
    super(message);
    this.status = status;
  }
}

/** Calls the API, and throws its message if it refuses. With a body, it posts. */
export async function request<Reply>(
  path: string,
  { body, key, signal }: { body?: object; key?: string; signal?: AbortSignal } = {},
): Promise<Reply> {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: key ? { authorization: `Bearer ${key}` } : {},
    signal,
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the reply is typed by its route
  const reply = parseExactJson(await response.text()) as Reply & { error?: string };
  if (!response.ok) throw new ApiError(reply.error, response.status);
  return reply;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Fetched<Reply> {
  /** The last good reply, which stays while the next is on its way. */
  data?: Reply;
  error?: string;
  /** The HTTP status that came with `error`. */
  status?: number;
  /** What the last reply, good or bad, was the answer to. */
  answered?: { path: string; version: unknown };
}

/** Fetches `path`, again whenever it or `version` changes, and again `everyMs` after each reply. */
export function useApi<Reply>(path: string, version: unknown, everyMs?: number): Fetched<Reply> {
  const [fetched, setFetched] = useState<Fetched<Reply>>({});
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function load(): Promise<void> {
      if (signal.aborted) return;
      const next = await request<Reply>(path, { signal }).then(
        (data) => ({ data, error: undefined, status: undefined }),
        (error: unknown) => ({ error: messageOf(error), status: error instanceof ApiError ? error.status : undefined }),
      );
      if (!signal.aborted) setFetched((last) => ({ ...last, ...next, answered: { path, version } }));
      if (everyMs) setTimeout(() => void load(), everyMs);
    }
    void load();
    return () => leaving.abort();
  }, [path, version, everyMs]);
  return fetched;
}
