import { parseExactJson } from "@hubward/core/exact-json";
import { useLayoutEffect, useState } from "preact/hooks";

const UNANSWERED = "The dashboard is not answering.";
const MOVED = "This address is no longer good. The dashboard prints a new one each time that it starts.";

export class ApiError extends Error {
  /** None if no answer came. */
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** Calls the API, and throws an `ApiError` in words for a person. With a body, it posts. */
export async function request<Reply>(
  path: string,
  { body, method = body ? "POST" : "GET", signal }: { body?: object; method?: string; signal?: AbortSignal } = {},
): Promise<Reply> {
  const response = await fetch(`api/${path}`, { method, body: body && JSON.stringify(body), signal }).catch(unanswered);
  // Anything else comes from what stands before the API: the check of the address, or a load balancer.
  if (!response.headers.get("content-type")?.startsWith("application/json"))
    throw new ApiError(response.status === 403 ? MOVED : UNANSWERED);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the reply is typed by its route
  const reply = (await response.text().then(parseExactJson).catch(unanswered)) as Reply & { error?: string };
  if (!response.ok) throw new ApiError(reply.error ?? UNANSWERED, response.status);
  return reply;
}

function unanswered(): never {
  throw new ApiError(UNANSWERED);
}

export function toApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(String(error));
}

export interface Fetched<Reply> {
  /** The last good reply, which stays while the next is on its way. */
  data?: Reply;
  error?: ApiError;
  /** `data` is for another path. */
  isStale: boolean;
  retry: () => void;
}

/** Fetches `path`, again whenever it or `version` changes, and again `everyMs` after each reply. */
export function useApi<Reply>(path: string, version?: unknown, everyMs?: number): Fetched<Reply> {
  const [fetched, setFetched] = useState<{ data?: Reply; error?: ApiError; of?: string }>({});
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    async function load(): Promise<void> {
      if (signal.aborted) return;
      const next = await request<Reply>(path, { signal }).then(
        (data) => ({ data, error: undefined, of: path }),
        (error: unknown) => ({ error: toApiError(error) }),
      );
      if (!signal.aborted) setFetched((last) => ({ ...last, ...next }));
      if (everyMs) setTimeout(() => void load(), everyMs);
    }
    void load();
    return () => leaving.abort();
  }, [path, version, everyMs, tries]);
  const { data, error, of } = fetched;
  return { data, error, isStale: of !== path, retry: () => setTries(tries + 1) };
}
