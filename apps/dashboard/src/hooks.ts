import { useEffect, useMemo, useState } from "preact/hooks";

/** Longer than it takes to stop a click that is already on its way. */
const SETTLE_MS = 600;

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
