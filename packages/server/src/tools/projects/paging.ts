import type { Context } from "../../operation.ts";
import { connectionPage } from "../shared/lists.ts";

/** The paging variables of a connection that can also be read backwards, from `before`. */
export function eitherWay(page: Context["page"]): { first?: number; after?: string; last?: number; before?: string } {
  const before = page.position?.before;
  return before ? { last: page.size, before } : connectionPage(page);
}
