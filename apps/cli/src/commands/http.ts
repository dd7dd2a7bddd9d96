import { httpSurface } from "@hubward/server/http";
import { startBuiltIn } from "../built-in.ts";
import { listen, welcome } from "../listening.ts";
import { LISTEN, SERVER, SERVER_STORE, STAGE, SURFACE } from "../options/tables.ts";
import { startServing } from "../serving/serving.ts";
import { FOR_ONE_AGENT } from "../staging.ts";
import type { Invocation } from "../subcommands.ts";
import { healthRoutes } from "../team/health.ts";
import { print } from "../terminal.ts";

export async function run({ options, lifetime }: Invocation): Promise<void> {
  if (options(STAGE).stage !== undefined) throw new Error(FOR_ONE_AGENT);
  const { port, listenHost: host, allowedHosts: names = [] } = options(LISTEN);
  const reached = options(SURFACE);
  const allowedHosts = reached.baseUrl ? [...names, new URL(reached.baseUrl).hostname] : names;
  const values = options({ ...SERVER, ...SERVER_STORE });
  const builtIn = await startBuiltIn(values, lifetime);
  const surface = httpSurface(builtIn.server, { ...reached, defaultToken: builtIn.sandboxToken });
  const serving = await startServing(builtIn.log, lifetime);
  const open = serving.wrapOpen(surface.open);
  const routes = healthRoutes(builtIn.store, serving.stopping);
  const { url } = await serving.own(listen({ host, allowedHosts, ...surface, routes, open }, port, builtIn));
  print(`${await welcome(url, builtIn, values)}\n\nCtrl+C stops it.`);
  await lifetime.serve();
}
