import type { Lifetime } from "../lifetime.ts";
import { POLICY } from "../options/proxy-tables.ts";
import { CHANGES } from "../options/record-tables.ts";
import { SERVERS } from "../options/servers-tables.ts";
import type { Values } from "../options/table.ts";
import { APP, SERVER } from "../options/tables.ts";

export const CHANGES_COMMAND = { ...CHANGES, ...POLICY, ...SERVERS, ...SERVER, ...APP };

/** One run of `hubward changes`. */
export interface Job {
  values: Values<typeof CHANGES_COMMAND>;
  lifetime: Lifetime;
}
