import { typedError } from "./errors.ts";

const MAX_PAGE = 100;

export interface PageArguments {
  first?: number | null;
  last?: number | null;
  after?: string | null;
  before?: string | null;
}

/** One page of `items` as the connection `name`. Only its `totalCount` can be had without `first` or `last`. */
export function connection(name: string, items: unknown[], { first, last, after, before }: PageArguments): object {
  checkSizes(name, { first, last });
  let start = after == null ? 0 : indexAt(after) + 1;
  let end = before == null ? items.length : Math.min(indexAt(before), items.length);
  if (first != null) end = Math.min(end, start + first);
  if (last != null) start = Math.max(start, end - last);

  const nodes = (): unknown[] => {
    if (first != null || last != null) return items.slice(start, end);
    const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
    throw typedError("MISSING_PAGINATION_BOUNDARIES", message);
  };
  return {
    totalCount: items.length,
    pageInfo: {
      hasPreviousPage: start > 0,
      hasNextPage: end < items.length,
      startCursor: start < end ? cursorAt(start) : null,
      endCursor: start < end ? cursorAt(end - 1) : null,
    },
    get nodes() {
      return nodes();
    },
    get edges() {
      return nodes().map((node, offset) => ({ node, cursor: cursorAt(start + offset) }));
    },
  };
}

function checkSizes(name: string, sizes: Pick<PageArguments, "first" | "last">): void {
  if (sizes.first != null && sizes.last != null) {
    const message = `Passing both \`first\` and \`last\` to paginate the \`${name}\` connection is not supported.`;
    throw typedError("INVALID_PAGINATION", message);
  }
  for (const [side, size] of Object.entries(sizes)) {
    if (size != null && size < 0) {
      throw typedError("INVALID_PAGINATION", `\`${side}\` on the \`${name}\` connection cannot be less than zero.`);
    }
    if (size != null && size > MAX_PAGE) {
      const excess = `exceeds the \`${side}\` limit of ${MAX_PAGE} records`;
      throw typedError("EXCESSIVE_PAGINATION", `Requesting ${size} records on the \`${name}\` connection ${excess}.`);
    }
  }
}

function cursorAt(index: number): string {
  return Buffer.from(`cursor:v2:${index}`).toString("base64");
}

function indexAt(cursor: string): number {
  const index = /^cursor:v2:(\d+)$/.exec(Buffer.from(cursor, "base64").toString())?.[1];
  if (index !== undefined) return Number(index);
  throw typedError("INVALID_CURSOR_ARGUMENTS", `\`${cursor}\` does not appear to be a valid cursor.`);
}
