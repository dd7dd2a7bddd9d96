import { findRepository } from "../world/repositories.ts";
import { REST_ROOT } from "../world/urls.ts";
import type { Context } from "../world/world.ts";
import type { JsonReply } from "./reply.ts";
import type { Call } from "./route.ts";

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
  return { status: 200, headers: page.headers, json: page.items.map((item) => render(item, call)) };
}

/** For replies that hold their list inside an object. */
export function pageOf<Item>(call: Call, items: readonly Item[], { usual = 30, most = 100 } = {}): Page<Item> {
  const size = Math.min(positive(call.url.searchParams.get("per_page")) ?? usual, most);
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

/** As `paged`, for lists that go on from an `after` cursor and have no page numbers. */
export function cursorPaged<Item, Json>(
  call: Call,
  items: readonly Item[],
  render: (item: Item, context: Context) => Json,
): JsonReply<Json[]> {
  const { searchParams } = call.url;
  const start = positive(Buffer.from(searchParams.get("after") ?? "", "base64url").toString()) ?? 0;
  const end = start + Math.min(positive(searchParams.get("per_page")) ?? 30, 100);
  const next = link(call, Buffer.from(String(end)).toString("base64url"), "next", "after");
  return {
    status: 200,
    headers: end < items.length ? { link: next } : {},
    json: items.slice(start, end).map((item) => render(item, call)),
  };
}

function positive(text: string | null): number | undefined {
  const number = Number.parseInt(text ?? "", 10);
  return number > 0 ? number : undefined;
}

/** Like GitHub's, these links name a repository by its id. */
function link({ url, world }: Call, page: number | string, relation: string, parameter = "page"): string {
  const target = new URL(url);
  target.searchParams.set(parameter, String(page));
  target.pathname = url.pathname.replace(new RegExp(`^${REST_ROOT}/repos/([^/]+/[^/]+)`), (whole, name: string) => {
    const repository = findRepository(world, name);
    return repository ? `${REST_ROOT}/repositories/${repository.id}` : whole;
  });
  return `<${target.href}>; rel="${relation}"`;
}
