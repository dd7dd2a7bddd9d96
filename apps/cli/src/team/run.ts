import { setFlagsFromString } from "node:v8";
import type { Records } from "@hubward/proxy";
import type { Lifetime } from "../lifetime.ts";
import type { Log } from "../log.ts";
import type { TEAM_DASHBOARD } from "../options/dashboard-tables.ts";
import type { LINKING, OIDC } from "../options/identity-tables.ts";
import type { STORE } from "../options/proxy-tables.ts";
import type { Values } from "../options/table.ts";
import type { WrappingValues } from "../wrapped.ts";
import { createDashboard } from "./dashboard.ts";
import { healthRoutes } from "./health.ts";
import { createLinking } from "./linking.ts";
import { metricsRoutes, type Watched } from "./metrics.ts";
import { createPeople } from "./people.ts";
import { serveTeam, watchRevocations } from "./serve.ts";

interface Running extends Watched {
  records: Records;
  log: Log;
  lifetime: Lifetime;
}

/** Serves the proxy at `listen`, with all that a team needs around it, until the process is stopped. */
export async function runForTeam(
  listen: { host: string; port: number },
  values: WrappingValues & Values<typeof OIDC & typeof LINKING & typeof TEAM_DASHBOARD & typeof STORE>,
  running: Running,
): Promise<void> {
  const { proxy, store, records, serving, log, lifetime } = running;
  const { publicUrl, oidcIssuer } = values;
  // Where the machine has room, V8 lets garbage grow to three times what is in use.
  setFlagsFromString("--heap-growing-percent=50");

  const people = oidcIssuer ? createPeople(oidcIssuer, listen, values) : undefined;
  const routes = healthRoutes(store, serving.stopping).route("/", metricsRoutes(running));
  const linking = createLinking(values, { proxy, store, log: log.write });
  if (linking) routes.route("/", (await lifetime.own(linking)).routes);
  const served = linking?.proxy ?? proxy;
  const dashboard = createDashboard(values, { proxy: served, records, log: log.write });
  if (dashboard) await lifetime.own(dashboard);

  const allowedHosts = [...(values.allowedHosts ?? []), ...(publicUrl ? [new URL(publicUrl).hostname] : [])];
  const team = { proxy: served, keys: records.keys, people, dashboard, serving, log, store: values.store };
  await serving.own(serveTeam(team, { ...listen, allowedHosts, routes }));
  await lifetime.own(watchRevocations({ proxy, keys: records.keys }));
  await lifetime.serve(proxy.survey().then(() => lifetime.serve()));
}
