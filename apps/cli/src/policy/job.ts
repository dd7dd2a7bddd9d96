import { positionOf } from "@hubward/core/formats";
import { catalogueSurface, type Policy, requireEnforceable, type Surface } from "@hubward/proxy/authoring";
import { AUTHORING, STORE } from "../options/proxy-tables.ts";
import type { Values } from "../options/table.ts";
import { listServer, policyOf, type Setup } from "../setup.ts";
import type { Invocation } from "../subcommands.ts";
import { warn } from "../terminal.ts";
import { namesServer, WRAPPING } from "../wrapped.ts";

export const OPTIONS = { ...WRAPPING, ...AUTHORING, ...STORE };

/** What one of `hubward policy`'s actions was given. */
export interface Job extends Setup {
  operand: string | undefined;
  values: Values<typeof OPTIONS>;
  flags: Invocation["flags"];
}

/** The policy and the server's tools as the proxy would take them, with its refusals and its warnings. */
export async function loadTrial(job: Job): Promise<{ policy: Policy; surface: Surface }> {
  const policy = await policyOf(job);
  const surface = await fetchSurface(job);
  requireEnforceable(policy, surface);
  for (const fault of policy.diagnostics) warn(`${positionOf(policy.file, fault)}: ${fault.cause}`);
  return { policy, surface };
}

/** As `listServer`, but every tool that Hubward has unless the options say which. */
export async function fetchSurface(job: Job): Promise<Surface> {
  const { toolsets, tools, discovery, readOnly, excludeTools } = job.values;
  const isChosen =
    namesServer(job.values, job.wrapped) || (toolsets ?? tools ?? discovery ?? readOnly ?? excludeTools) !== undefined;
  return isChosen ? (await listServer(job)).surface : catalogueSurface();
}
