import { RETENTION } from "./audit-tables.ts";
import { TEAM_DASHBOARD } from "./dashboard-tables.ts";
import { LINKING, OIDC } from "./identity-tables.ts";
import { duration } from "./kinds.ts";
import { NOTIFY } from "./notify-tables.ts";
import { ERA, POLICY, STORE, TEAM } from "./proxy-tables.ts";
import { SERVERS } from "./servers-tables.ts";
import type { Table } from "./table.ts";
import { APP, LISTEN, LISTING, OAUTH, OTHER_SERVER, SERVER, STAGE, SURFACE } from "./tables.ts";

/** All that says what a host's entry starts. */
export const ENTRY = {
  ...POLICY,
  ...STORE,
  ...NOTIFY,
  publicUrl: TEAM.publicUrl,
  ...OTHER_SERVER,
  ...SERVERS,
  ...ERA,
  ...SERVER,
  ...STAGE,
  ...APP,
  ...OAUTH,
} satisfies Table;

export const DOCTOR = {
  timeout: { kind: duration, help: "How long each check may take; 10s by default" },
  ...LISTING,
} satisfies Table;

/** The doctor takes these so that it can be given any server's command line. */
export const SERVING = {
  ...TEAM,
  ...NOTIFY,
  ...OIDC,
  ...LINKING,
  ...TEAM_DASHBOARD,
  ...RETENTION,
  ...LISTEN,
  ...SURFACE,
  ...STAGE,
} satisfies Table;
