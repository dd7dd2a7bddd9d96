import { type AuditEvent, type PolicyExample, positionOf } from "@hubward/core/formats";
import {
  catalogueSurface,
  explainAcross,
  explainCall,
  type Explanation,
  findServer,
  fullName,
  type Policy,
  type Replay,
  replayLog,
  requireEnforceable,
  type Surface,
} from "@hubward/proxy/authoring";
import { AUTHORING, STORE } from "../options/proxy-tables.ts";
import { SERVERS } from "../options/servers-tables.ts";
import type { Values } from "../options/table.ts";
import { listServer, policyOf, requirePolicy, type Setup } from "../setup.ts";
import type { Invocation } from "../subcommands.ts";
import { warn } from "../terminal.ts";
import { namesServer, WRAPPING } from "../wrapped.ts";
import { listServers, loadTrials } from "./servers.ts";

export const OPTIONS = { ...WRAPPING, ...SERVERS, ...AUTHORING, ...STORE };

/** What one of `hubward policy`'s actions was given. */
export interface Job extends Setup {
  operand: string | undefined;
  values: Values<typeof OPTIONS>;
  flags: Invocation["flags"];
}

/** A policy as the proxy would keep it, with no call. */
export interface Rehearsal {
  file: string;
  explain: (example: Omit<PolicyExample, "expect">) => Explanation;
  replay: (events: () => AsyncIterable<AuditEvent>) => Promise<Replay>;
}

/** It has the proxy's refusals and its warnings. */
export async function rehearse(job: Job): Promise<Rehearsal> {
  if (job.values.servers !== undefined) return rehearseGateway(job, job.values.servers);
  const policy = await policyOf(job);
  const surface = await fetchSurface(job);
  requireEnforceable(policy, surface);
  warnOf(policy);
  return {
    file: policy.file,
    explain: (example) => explainCall(policy, surface, example),
    replay: (events) => replayLog(policy, surface, events(), job.values.serverId),
  };
}

async function rehearseGateway(job: Job, servers: string): Promise<Rehearsal> {
  const file = requirePolicy(job.values.policy);
  const listed = await listServers(servers, job);
  const trials = await loadTrials(file, listed, job);
  for (const { policy, surface } of trials) requireEnforceable(policy, surface);
  warnOf(...trials.map(({ policy }) => policy));
  return {
    file,
    explain(example) {
      const down = findServer(listed.down, example.tool);
      if (down) throw new Error(down.cause);
      return explainAcross(trials, example);
    },
    async replay(events) {
      if (listed.down[0]) throw new Error(listed.down[0].cause);
      const all: Replay = { replayed: 0, skipped: 0, differences: [] };
      for (const { name, policy, surface } of trials) {
        const { replayed, skipped, differences } = await replayLog(policy, surface, events(), name);
        all.replayed += replayed;
        all.skipped += skipped;
        for (const one of differences) all.differences.push({ ...one, tool: fullName(name, one.tool) });
      }
      all.differences.sort((a, b) => a.number - b.number);
      return all;
    },
  };
}

function warnOf(...policies: Policy[]): void {
  const lines = policies.flatMap(({ file, diagnostics }) =>
    diagnostics.map((one) => `${positionOf(file, one)}: ${one.cause}`),
  );
  for (const line of new Set(lines)) warn(line);
}

/** As `listServer`, but every tool that Hubward has unless the options say which. */
export async function fetchSurface(job: Job): Promise<Surface> {
  const { toolsets, tools, discovery, readOnly, excludeTools } = job.values;
  const isChosen =
    namesServer(job.values, job.wrapped) || (toolsets ?? tools ?? discovery ?? readOnly ?? excludeTools) !== undefined;
  return isChosen ? (await listServer(job)).surface : catalogueSurface();
}
