import type { JsonReply } from "../../rest/reply.ts";
import type { Call } from "../../rest/route.ts";
import { unprocessable } from "../../world/refusal.ts";

/** The routes of projects page by `after` and `before`, not by number. */
export function pagedByCursor<Item, Json>(
  { url }: Call,
  items: Item[],
  render: (item: Item) => Json,
): JsonReply<Json[]> {
  const size = Math.min(Math.max(Number.parseInt(url.searchParams.get("per_page") ?? "", 10) || 30, 1), 100);
  const [after, before] = ["after", "before"].map((name) => indexAt(url.searchParams.get(name)));
  const start = after === undefined ? Math.max((before ?? 0) - size, 0) : after + 1;
  const end = Math.min(start + size, before ?? Infinity, items.length);
  const links = [
    start > 0 && `<${linkTo(url, "before", start)}>; rel="prev"`,
    end < items.length && `<${linkTo(url, "after", end - 1)}>; rel="next"`,
  ].filter(Boolean);
  return {
    status: 200,
    headers: links.length > 0 ? { link: links.join(", ") } : {},
    json: items.slice(start, end).map(render),
  };
}

function linkTo(url: URL, side: string, index: number): string {
  const target = new URL(url);
  target.searchParams.delete("after");
  target.searchParams.delete("before");
  target.searchParams.set(side, Buffer.from(`cursor:${index}`).toString("base64url"));
  return target.href;
}

function indexAt(cursor: string | null): number | undefined {
  if (cursor === null) return undefined;
  const index = /^cursor:(-?\d+)$/.exec(Buffer.from(cursor, "base64url").toString())?.[1];
  if (index === undefined) throw unprocessable("The cursor is not valid");
  return Number(index);
}
