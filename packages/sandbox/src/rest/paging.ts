import { unprocessable } from "../world/refusal.ts";
import { findRepository } from "../world/repositories.ts";
import { onwardUrl, REST_ROOT } from "../world/urls.ts";
import type { Context } from "../world/world.ts";
import { type JsonReply, ok } from "./reply.ts";
import type { Call } from "./route.ts";

const DEFAULT_SIZE = 30;
const MAX_SIZE = 100;

export interface Page<Item> {
  items: Item[];
  number: number;
  size: number;
  headers: Record<string, string>;
}

/** The page of `items` that the request asks for, rendered. */
export function paged<Item, Json>(
  call: Call,
  items: readonly Item[],
  render: (item: Item, context: Context) => Json,
): JsonReply<Json[]> {
  const page = pageOf(call, items);
  return ok(
    page.items.map((item) => render(item, call)),
    page.headers,
  );
}

/** As `paged`, for replies of the form `{ total_count, NAME: [] }`. */
export function counted<Item, Json>(
  call: Call,
  all: Item[],
  wrap: (items: Item[]) => Json,
): JsonReply<Json & { total_count: number }> {
  const { items, headers } = pageOf(call, all);
  return ok({ total_count: all.length, ...wrap(items) }, headers);
}

/** For replies that hold their list in some other way. */
export function pageOf<Item>(
  call: Call,
  items: readonly Item[],
  { defaultSize = DEFAULT_SIZE, maxSize = MAX_SIZE } = {},
): Page<Item> {
  const size = Math.min(positive(call.url.searchParams.get("per_page")) ?? defaultSize, maxSize);
  const number = positive(call.url.searchParams.get("page")) ?? 1;
  const last = Math.max(Math.ceil(items.length / size), 1);
  const links = [
    number > 1 && link(call, number - 1, "prev"),
    number < last && link(call, number + 1, "next"),
    number !== last && link(call, last, "last"),
    number > 1 && link(call, 1, "first"),
  ].filter(Boolean);
  return {
    items: items.slice((number - 1) * size, number * size),
    number,
    size,
    headers: links.length > 0 ? { link: links.join(", ") } : {},
  };
}

/** As `paged`, for lists that go on `after` or `before` a cursor and have no page numbers. */
export function cursorPaged<Item, Json>(
  call: Call,
  items: readonly Item[],
  render: (item: Item, context: Context) => Json,
): JsonReply<Json[]> {
  const { searchParams } = call.url;
  const size = Math.min(positive(searchParams.get("per_page")) ?? DEFAULT_SIZE, MAX_SIZE);
  const [after, before] = ["after", "before"].map((name) => indexAt(searchParams.get(name)));
  const start = after === undefined ? Math.max((before ?? 0) - size, 0) : after + 1;
  const end = Math.min(start + size, before ?? Infinity, items.length);
  const links = [
    start > 0 && link(call, cursorAt(start), "prev", "before"),
    end < items.length && link(call, cursorAt(end - 1), "next", "after"),
  ].filter(Boolean);
  return {
    status: 200,
    headers: links.length > 0 ? { link: links.join(", ") } : {},
    json: items.slice(start, end).map((item) => render(item, call)),
  };
}

function cursorAt(index: number): string {
  return Buffer.from(`cursor:${index}`).toString("base64url");
}

function indexAt(cursor: string | null): number | undefined {
  if (cursor === null) return undefined;
  const index = /^cursor:(-?\d+)$/.exec(Buffer.from(cursor, "base64url").toString())?.[1];
  if (index === undefined) throw unprocessable("The cursor is not valid");
  return Number(index);
}

function positive(text: string | null): number | undefined {
  const number = Number.parseInt(text ?? "", 10);
  return number > 0 ? number : undefined;
}

/** Like GitHub's, these links name a repository by its id. */
function link(call: Call, page: number | string, relation: string, parameter = "page"): string {
  const { url, world } = call;
  const target = new URL(url);
  if (parameter !== "page") for (const side of ["after", "before"]) target.searchParams.delete(side);
  target.searchParams.set(parameter, String(page));
  target.pathname = url.pathname.replace(new RegExp(`^${REST_ROOT}/repos/([^/]+/[^/]+)`), (whole, name: string) => {
    const repository = findRepository(world, name);
    return repository ? `${REST_ROOT}/repositories/${repository.id}` : whole;
  });
  return `<${onwardUrl(call, target.pathname.slice(REST_ROOT.length) + target.search)}>; rel="${relation}"`;
}
