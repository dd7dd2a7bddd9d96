import { isObject, type JsonObject } from "@hubward/core/internal";

/** Puts the pages of a read together again, by the rule that `docs/reference/results.md` gives to programs. */
export function rebuild(pages: JsonObject[]): unknown {
  let whole: unknown = {};
  let open: string[] = [];
  for (const { next: _next, warnings: _warnings, continues, ...page } of pages) {
    whole = join(whole, page, open);
    open = typeof continues === "string" ? continues.split("/").slice(1) : [];
  }
  return whole;
}

/** `open` leads from here to the value that was cut, if it lies this way. */
function join(earlier: unknown, later: unknown, open: string[] | undefined): unknown {
  if (Array.isArray(earlier) && Array.isArray(later)) {
    const [before, after]: unknown[][] = [earlier, later];
    if (!before || !after || !open?.length) return [before, after].flat();
    return [...before.slice(0, -1), join(before.at(-1), after[0], open.slice(1)), ...after.slice(1)];
  }
  if (isObject(earlier) && isObject(later)) {
    const names = Object.keys({ ...earlier, ...later });
    return Object.fromEntries(
      names.map((name) => [name, join(earlier[name], later[name], name === open?.[0] ? open.slice(1) : undefined)]),
    );
  }
  if (typeof earlier === "string" && typeof later === "string") return open ? earlier + later : earlier || later;
  return earlier ?? later;
}
