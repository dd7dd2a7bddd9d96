import type { Guard } from "@hubward/github/internal";
import type { Incoming } from "../call/call.ts";
import { confine, type Confinement } from "./confinement.ts";
import { guardGraphQL } from "./graphql-guard.ts";
import { type Lookups, lookupsFor } from "./lookups.ts";
import { guardRest } from "./rest-guard.ts";

/** What keeps one call within `--repos` and lockdown. */
export interface Containment {
  confinement?: Confinement;
  /** Checks every request of the call, whichever handler makes it. */
  guard?: Guard;
  lookups: Lookups;
}

export function containmentFor(incoming: Incoming): Containment {
  const { github, caller, request, settings } = incoming;
  const unguarded = github.reader({ token: caller.token, signal: request.signal });
  const confinement = settings.repos && confine(settings.repos, unguarded);
  return {
    confinement,
    guard:
      confinement && ((outgoing) => (outgoing.path === "/graphql" ? guardGraphQL : guardRest)(outgoing, confinement)),
    lookups: lookupsFor(incoming, unguarded),
  };
}
