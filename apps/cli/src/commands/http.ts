import { httpSurface } from "@hubward/server/http";
import { startBuiltIn } from "../built-in.ts";
import { listen, welcome } from "../listening.ts";
import { LISTEN, SERVER, SERVER_STORE, SURFACE } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { print } from "../terminal.ts";

export async function run({ options, lifetime }: Invocation): Promise<void> {
  const { port, listenHost: host, allowedHosts: names = [] } = options(LISTEN);
  const reached = options(SURFACE);
  const allowedHosts = reached.baseUrl ? [...names, new URL(reached.baseUrl).hostname] : names;
  const values = options({ ...SERVER, ...SERVER_STORE });
  const builtIn = await startBuiltIn(values, lifetime);
  const surface = httpSurface(builtIn.server, { ...reached, defaultToken: builtIn.sandboxToken });
  const { url } = await lifetime.own(listen({ host, allowedHosts, ...surface }, port, builtIn));
  print(`${await welcome(url, builtIn, values)}\n\nCtrl+C stops it.`);
  await lifetime.serve();
}
