import { createPatch, FILE_HEADERS_ONLY } from "diff";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useApi } from "../api.ts";
import { Diff } from "../diff/diff.tsx";
import { Value } from "../parts.tsx";
import { Awaited } from "../states.tsx";

/** Past this many changed lines a diff takes too long to find. */
const MAX_EDITS = 2000;

/** How an edited policy differs from the one that was in force. */
export function PolicyEdit({ line, name, text }: { line: number; name: string; text: string }): JSX.Element {
  const fetched = useApi<{ text?: string }>(`activity/${line}/earlier-policy`);
  const before = fetched.data?.text;
  const diff = useMemo(() => {
    const options = { context: 3, maxEditLength: MAX_EDITS, headerOptions: FILE_HEADERS_ONLY };
    return before === undefined ? undefined : createPatch(name, before, text, undefined, undefined, options);
  }, [name, before, text]);
  if (!fetched.data) return <Awaited what="the diff" of={fetched} />;
  if (before === text) return <p class="muted">The file is again as it was while in force.</p>;
  if (diff) return <Diff text={diff} />;
  return (
    <>
      <p class="muted">
        {before === undefined ? "The log no longer has the text before it." : "Too much has changed for a diff."} This
        is the whole file:
      </p>
      <Value of={text} />
    </>
  );
}
