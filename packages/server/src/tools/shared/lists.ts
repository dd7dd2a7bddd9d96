import { invalidArguments } from "@hubward/core/internal";
import type { Page, PageRequest } from "@hubward/github";
import type { Context, Place } from "../../operation.ts";

export interface List<Item> {
  items: Item[];
  total?: number;
  more?: Place;
}

/** A REST page as a tool's list. */
export function listOf<Item>({ data = [], next }: Page<Item[] | undefined>): List<Item> {
  return { items: data, more: next && { position: next } };
}

/** The same for a route that keeps its rows inside an object, beside their count. */
export function countedList<Item>({ data, next }: Page<{ total_count: number }>, items: Item[]): List<Item> {
  return { ...listOf({ data: items, next }), total: data.total_count };
}

export function mapList<From, To>(list: List<From>, map: (item: From) => To): List<To> {
  return { ...list, items: list.items.map((item) => map(item)) };
}

/** The paging variables of a GraphQL connection. */
export function connectionPage({ size, position = {} }: Context["page"]): { first: number; after?: string } {
  if (Number(position.page ?? 1) > 1) {
    throw invalidArguments("This list cannot be paged by number", "Leave out `page`, and follow `next` instead.");
  }
  return { first: size, after: position.after };
}

interface Connection<Node> {
  nodes?: (Node | null)[] | null;
  totalCount?: number;
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

/** A GraphQL connection as a tool's list. */
export function connectionList<Node>(connection: Connection<Node>): List<Node> {
  const { hasNextPage, endCursor } = connection.pageInfo;
  const more = hasNextPage && endCursor ? { position: { after: endCursor } } : undefined;
  return { items: nodesOf(connection), total: connection.totalCount, more };
}

/** GraphQL gives null for each node that the token may not see. */
export function nodesOf<Node>(connection: Pick<Connection<Node>, "nodes"> | null | undefined): Node[] {
  return connection?.nodes?.filter((node) => node !== null) ?? [];
}

const MAX_PAGES_SCANNED = 10;

/**
 * A full page of the rows that pass `wanted`, from a list that GitHub cannot filter so. It reads one row ahead, so that
 * `next` does not lead to an empty page.
 */
export async function filteredList<Row>(
  { size, position, skip = 0 }: Context["page"],
  fetch: (page: PageRequest) => Promise<Page<Row[]>>,
  wanted: (row: Row) => boolean,
): Promise<List<Row>> {
  const items: Row[] = [];
  let more: Place | undefined = { position, skip };
  for (let scanned = 0; more && scanned < MAX_PAGES_SCANNED; scanned++) {
    const { data, next }: Page<Row[]> = await fetch({ size: Math.min(2 * size, 100), position: more.position });
    for (const [index, row] of data.entries()) {
      if (index < (more.skip ?? 0) || !wanted(row)) continue;
      if (items.length === size) return { items, more: { position: more.position, skip: index } };
      items.push(row);
    }
    more = next && { position: next };
  }
  return { items, more };
}

/** As `Reader.all`, for the routes that keep their rows inside an object. */
export async function allPages<Data, Row>(
  fetch: (page: PageRequest) => Promise<Page<Data>>,
  rowsOf: (data: Data) => Row[],
): Promise<Row[]> {
  const rows: Row[] = [];
  const page: PageRequest = { size: 100, position: {} };
  while (page.position) {
    const { data, next } = await fetch(page);
    rows.push(...rowsOf(data));
    page.position = next;
  }
  return rows;
}
