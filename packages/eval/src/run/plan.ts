import { type Catalogue, catalogue as everyTool } from "@hubward/core";
import type { Tool } from "@hubward/mcp";
import type { Player, TrialName } from "../players/player.ts";
import { catalogueOf, isBehindScripts } from "../stage/offer.ts";
import type { Server } from "../stage/server.ts";
import { listTools, proveIsolation, type Read } from "../stage/survey.ts";
import { findMisfit } from "../suite/fit.ts";
import type { Case } from "../suite/load.ts";
import type { RunOptions } from "./run.ts";

export interface Plan {
  name: TrialName;
  item: Case;
  player: Player;
  server: Server;
  /** What the agent is offered for this case. */
  tools: Tool[];
  /** What the server itself offers for it, whatever a policy hides. */
  catalogue: Catalogue;
  /** Why the case cannot be played on this server. */
  misfit?: string;
  /** A read that is known to work on it. */
  probe?: Read;
}

export async function planTrials(options: RunOptions, repeats: number): Promise<Plan[]> {
  const { cases, players, server: direct, guarded, signal } = options;
  const ownOffers = await surveyOffers(direct, cases, signal);
  const plans: Plan[] = [];
  for (const [index, server] of (guarded ? [direct, guarded] : [direct]).entries()) {
    const offers = index === 0 ? ownOffers : await surveyOffers(server, cases, signal);
    const planned: Plan[] = [];
    for (const item of cases) {
      const tools = offers.get(selectionOf(item)) ?? [];
      const own = ownOffers.get(selectionOf(item)) ?? [];
      // A first move must be a call of a listed tool, but a job can reach the others.
      const catalogue = new Map([...(item.checks && isBehindScripts(own) ? everyTool : []), ...catalogueOf(own)]);
      for (const player of players) {
        const misfit = await findMisfit(item, player.steps?.(item) ?? [], catalogue);
        for (let repeat = 1; repeat <= repeats; repeat++) {
          const name = { suite: item.suite, case: item.id, guarded: index > 0, repeat };
          if ("agent" in player || !player.saved || player.saved(name))
            planned.push({ name, item, player, server, tools, catalogue, misfit });
        }
      }
    }
    // A single-turn case runs no call, so any server can take it.
    const jobs = planned.filter(({ item, misfit }) => item.checks && misfit === undefined);
    const steps = jobs.flatMap(({ item }) => item.solution ?? []);
    const probe = jobs.length > 0 ? await proveIsolation(server, steps) : undefined;
    plans.push(...planned.map((plan) => ({ ...plan, probe })));
  }
  // One model at a time, so that a local server need not swap them.
  return players.flatMap((player) => plans.filter((plan) => plan.player === player));
}

/** The server's tools under each selection that a case makes. */
async function surveyOffers(server: Server, cases: Case[], signal?: AbortSignal): Promise<Map<string, Tool[]>> {
  const offers = new Map<string, Tool[]>();
  for (const item of cases) {
    signal?.throwIfAborted();
    if (!offers.has(selectionOf(item))) offers.set(selectionOf(item), await listTools(server, item));
  }
  return offers;
}

function selectionOf({ toolsets, features }: Case): string {
  return JSON.stringify([toolsets, features]);
}
