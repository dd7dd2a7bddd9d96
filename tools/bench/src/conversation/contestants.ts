import { HUBWARD, peer } from "../server/contender.ts";
import type { Routes } from "./chat.ts";
import { type Host, openServer, openShell, type Place } from "./hosts.ts";
import type { JobName } from "./jobs.ts";
import { defaultRoutes } from "./routes/default.ts";
import { ghRoutes } from "./routes/gh.ts";
import { officialRoutes } from "./routes/official.ts";
import { scriptRoutes } from "./routes/script.ts";

export const CONTESTANTS = ["default", "script", "official", "gh"] as const;

export interface Contestant {
  name: (typeof CONTESTANTS)[number];
  routes: Routes;
  open: (place: Place, job: JobName) => Promise<Host>;
  /** It asks the person itself. For the others, the host asks before each call that writes. */
  asks: boolean;
}

export function contestants(peerCommand: string | undefined): Contestant[] {
  const scripted = [...HUBWARD.stdio, "--discovery=script"];
  return [
    { name: "default", routes: defaultRoutes, open: (place) => openServer(HUBWARD.stdio, place), asks: true },
    { name: "script", routes: scriptRoutes, open: (place) => openServer(scripted, place), asks: true },
    ...(peerCommand ? [official(peerCommand)] : []),
    { name: "gh", routes: ghRoutes, open: openShell, asks: false },
  ];
}

/** It carries the Actions tools only in the one job that needs them. */
function official(command: string): Contestant {
  return {
    name: "official",
    routes: officialRoutes,
    open: (place, job) =>
      openServer(
        peer(command, undefined).stdio,
        place,
        job === "failure" ? { GITHUB_TOOLSETS: "default,actions" } : {},
      ),
    asks: false,
  };
}
