import { useEffect, useState } from "preact/hooks";

/** Calls the API, and throws its message if it refuses. With a body, it posts. */
export async function request<Reply>(
  path: string,
  { body, key }: { body?: object; key?: string } = {},
): Promise<Reply> {
  const response = await fetch(`api/${path}`, {
    method: body ? "POST" : "GET",
    body: body && JSON.stringify(body),
    headers: key ? { authorization: `Bearer ${key}` } : {},
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the reply is typed by its route
  const reply = (await response.json()) as Reply & { error?: string };
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

interface Fetched<Reply> {
  /** The last good reply, which stays while the next is on its way. */
  data?: Reply;
  error?: string;
}

/** Fetches `path`, again whenever it or `version` changes, and again `everyMs` after each reply. */
export function useApi<Reply>(path: string, version: unknown, everyMs?: number): Fetched<Reply> {
  const [fetched, setFetched] = useState<Fetched<Reply>>({});
  useEffect(() => {
    let isCurrent = true;
    async function load(): Promise<void> {
      if (!isCurrent) return;
      const next = await request<Reply>(path).then(
        (data) => ({ data, error: undefined }),
        (error: unknown) => ({ error: messageOf(error) }),
      );
      if (isCurrent) setFetched((last) => ({ ...last, ...next }));
      if (everyMs) setTimeout(() => void load(), everyMs);
    }
    void load();
    return () => void (isCurrent = false);
  }, [path, version, everyMs]);
  return fetched;
}
