import { duration, wholeNumber } from "./kinds.ts";
import type { Table } from "./table.ts";

// prettier-ignore
export const CHILDREN = {
  maxChildren: { kind: wholeNumber(1), variable: "HUBWARD_MAX_CHILDREN", help: "The most server processes that run at once, for all callers; 8 by default" },
  childIdle: { kind: duration, variable: "HUBWARD_CHILD_IDLE", help: "How long an unused server is kept; 30m by default, and 0 until its place is needed" },
} satisfies Table;
