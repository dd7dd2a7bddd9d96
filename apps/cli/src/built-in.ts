import { userInfo } from "node:os";
import { findToken, type Host, resolveHost } from "@hubward/github";
import type { Service } from "@hubward/mcp";
import { createServer, type Server } from "@hubward/server";
import type { Lifetime } from "./lifetime.ts";
import type { ServerValues } from "./options/tables.ts";
import { warn } from "./terminal.ts";
import { version } from "./version.ts";

export interface BuiltIn {
  server: Server;
  host: Host;
  /** The default user's token, when the host is the sandbox. */
  sandboxToken: string | undefined;
}

export async function startBuiltIn(values: ServerValues, lifetime: Lifetime): Promise<BuiltIn> {
  const { sandbox: scenario, ghHost, noOutputSchemas, lockdownMode, ...options } = values;
  const sandbox = scenario
    ? await (
        await import("./own-sandbox.ts")
      ).ownSandbox({ scenario: scenario === true ? undefined : scenario }, lifetime)
    : undefined;
  const host = resolveHost(sandbox?.url ?? ghHost);
  const server = await lifetime.own(
    createServer({
      ...options,
      host,
      sandbox: Boolean(sandbox),
      outputSchemas: !noOutputSchemas,
      lockdown: lockdownMode,
      version,
      log: warn,
    }),
  );
  return { server, host, sandboxToken: sandbox?.token };
}

/** The built-in server as the person running the command sees it. Their real token never goes to a sandbox. */
export async function localService(values: ServerValues, lifetime: Lifetime): Promise<Service> {
  const { server, host, sandboxToken } = await startBuiltIn(values, lifetime);
  const token = sandboxToken ?? (await findToken(host, process.env))?.token;
  // A container's user often has a number but no name.
  return server.serviceFor({ id: `user:${process.getuid?.() ?? userInfo().username}`, token });
}
