import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";

/** Longer than it takes to stop a click that is already on its way. */
const SETTLE_MS = 600;

/** The parts of the address after `#`, as in `#reviews/ID`. */
export function currentRoute(): string[] {
  return location.hash.slice(1).split("/");
}

export function useRoute(): string[] {
  const [route, setRoute] = useState(currentRoute);
  useLayoutEffect(() => {
    const update = (): void => setRoute(currentRoute());
    addEventListener("hashchange", update);
    return () => removeEventListener("hashchange", update);
  }, []);
  return route;
}

/** False for a moment after mounting and after `value` changes, when a click was aimed at what was there before. */
export function useSettled(value: unknown): boolean {
  const change = useMemo(() => ({ value }), [value]);
  const [settled, setSettled] = useState<object>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(change), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [change]);
  return settled === change;
}

export function useTitle(title: string): void {
  useEffect(() => void (document.title = title), [title]);
}
