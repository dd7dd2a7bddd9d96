import { localUser } from "@hubward/core/internal";
import type { GatewayServer } from "@hubward/proxy";
import { loadPolicy, type Policy, type Surface, isHubwardServer, surfaceOf } from "@hubward/proxy/authoring";
import type { Lifetime } from "./lifetime.ts";
import { STORE } from "./options/proxy-tables.ts";
import type { Values } from "./options/table.ts";
import { warn } from "./terminal.ts";
import { wrap, WRAPPING } from "./wrapped.ts";

/** A server and its policy, as a command's options describe them. */
export interface Setup {
  values: Values<typeof WRAPPING & typeof STORE>;
  /** The command line after `--`. */
  wrapped: string[];
  lifetime: Lifetime;
}

export function policyOf({ values: { policy, serverId, mode } }: Setup, file = policy): Promise<Policy> {
  return loadPolicy(requirePolicy(file), { serverId, mode });
}

export function requirePolicy(file: string | undefined): string {
  if (file === undefined) throw new Error("Give the policy with --policy FILE.");
  return file;
}

/** The tools that the proxy would find with the same options, and the name under which it would keep them. */
export async function listServer({ values, wrapped, lifetime }: Setup): Promise<{ id: string; surface: Surface }> {
  // The built-in server's list needs no GitHub, and so no token.
  const offline = { ...values, sandbox: undefined };
  const { id, open } = await wrap(offline, wrapped, lifetime, { anonymous: true });
  return { id, surface: await listTools(open, lifetime) };
}

export async function listTools(open: GatewayServer["open"], lifetime: Lifetime): Promise<Surface> {
  // Some servers list more to a host that can do more.
  const capabilities = { elicitation: { form: {}, url: {} }, roots: {}, sampling: {} };
  const connection = await lifetime.own(await open({ name: localUser() }, { capabilities, onWarning: warn }));
  return surfaceOf(isHubwardServer(connection), await connection.listTools());
}
