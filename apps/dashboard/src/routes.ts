import { useMemo } from "preact/hooks";
import { useHashLocation } from "wouter-preact/use-hash-location";

// All of an address is after its `#`, the query too, so the page works under any path and a sign-in can come back to it.

export function go(to: string, { replace = false } = {}): void {
  location[replace ? "replace" : "assign"](`#${to}`);
}

/** The router's view of the address. It takes `#reviews/ID` for `#/reviews/ID`. */
export function usePath(): [path: string, navigate: typeof go] {
  const [path = "/"] = useHashLocation()[0].split("?");
  return [path, go];
}

/** What is open in a list. The router hears of a move only later, which is too late for the next key. */
export function currentId(): string | undefined {
  return /^#\/?\w+\/([^/?]+)/.exec(location.hash)?.[1];
}

export function withQuery(path: string, values: Record<string, string | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) if (value) query.set(name, value);
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

export type Query = Record<string, string | undefined>;

/** A page's filters, which live in its address so that Back keeps them and a search is a link. */
export function useQuery(): [Query, (change: Query) => void] {
  const [address] = useHashLocation();
  return [useMemo(() => split(address).query, [address]), changeQuery];
}

function changeQuery(change: Query): void {
  const { path, query } = split(location.hash.slice(1));
  go(withQuery(path, { ...query, ...change }), { replace: true });
}

function split(address: string): { path: string; query: Query } {
  const [path = "", ...rest] = address.split("?");
  return { path, query: Object.fromEntries(new URLSearchParams(rest.join("?"))) };
}
