import type { Activity } from "@hubward/proxy/records";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type ApiError, request, toApiError } from "../api.ts";
import { type Query, withQuery } from "../routes.ts";

const PAGE_ROWS = 100;

interface Loaded {
  /** The filter that the rows answer. */
  filter?: Query;
  rows: Activity[];
  /** The log's length when the newest of them was asked for. */
  lines: number;
  hasOlder: boolean;
  error?: ApiError;
}

export interface Feed extends Pick<Loaded, "rows" | "hasOlder" | "error"> {
  /** The rows are still those of the filter before. */
  isSearching: boolean;
  isBusy: boolean;
  /** New events do not come in, since they would move what is being read. */
  isHeld: boolean;
  isBehind: boolean;
  loadOlder: () => void;
  reload: () => void;
}

/** The events that pass `filter`, kept up to date unless the reader is looking at them. */
export function useFeed(filter: Query, lines: number, isPaused: boolean): Feed {
  const [loaded, setLoaded] = useState<Loaded>({ rows: [], lines, hasOlder: false });
  const [isBusy, setBusy] = useState(true);
  const latest = useRef<AbortController>();
  const [hasGoneBack, setGoneBack] = useState(false);
  const isHeld = isPaused || hasGoneBack;
  const mayMove = useRef((): boolean => true);
  mayMove.current = () => !isHeld && scrollY === 0;

  async function load(kind: "first" | "newer" | "older"): Promise<void> {
    latest.current?.abort();
    const { signal } = (latest.current = new AbortController());
    const kept = kind === "older" ? loaded.rows : [];
    const path = withQuery("activity", { ...filter, limit: `${PAGE_ROWS}`, before: kept.at(-1)?.number.toString() });
    setBusy(true);
    setGoneBack(kind === "older");
    const next = await request<Activity[]>(path, { signal }).then(
      (rows): Loaded => ({
        rows: [...kept, ...rows],
        lines: kind === "older" ? loaded.lines : lines,
        hasOlder: rows.length === PAGE_ROWS,
      }),
      (error: unknown): Loaded => ({ ...loaded, ...(kind === "first" && { rows: [] }), error: toApiError(error) }),
    );
    if (signal.aborted) return;
    if (kind !== "newer" || mayMove.current()) setLoaded({ ...next, filter });
    setBusy(false);
  }

  useLayoutEffect(() => {
    void load("first");
    return () => latest.current?.abort();
  }, [filter]);
  const isSearching = loaded.filter !== filter;
  const isBehind = loaded.lines !== lines;
  // New lines wait for the answer, or a long search of a busy log would start over for ever.
  useEffect(() => {
    if (isBehind && !isBusy && !isSearching && !loaded.error && mayMove.current()) void load("newer");
  });

  const actions = { loadOlder: () => void load("older"), reload: () => void load("first") };
  return { ...loaded, isSearching, isBusy, isHeld, isBehind, ...actions };
}
