import { duration, inputFile } from "./kinds.ts";
import type { Table } from "./table.ts";
import { APP, BUILT_IN_ONLY, OAUTH, OTHER_SERVER } from "./tables.ts";

/** Each entry of the file has its own. */
const FOR_ONE_SERVER = [...Object.keys({ ...OTHER_SERVER, ...BUILT_IN_ONLY, ...APP, ...OAUTH }), "serverId", "stage"];

// prettier-ignore
export const SERVERS = {
  servers: { kind: inputFile, conflicts: FOR_ONE_SERVER, help: "A host's MCP configuration, all of whose servers are behind the policy" },
  serversWait: { kind: duration, variable: "HUBWARD_SERVERS_WAIT", help: "How long a start or a list waits for one of them; 8s by default" },
} satisfies Table;
