import { searchTools } from "@hubward/core/internal";
import type { Fault } from "@hubward/core/formats";
import { selectionsOf } from "../decision/exposure.ts";
import { catalogueSurface, type Offered, type Surface } from "../decision/surface.ts";
import type { Policy, Requester, Rule, Selection } from "../policy/policy.ts";

/** A kind of call, with the rule that decides it. */
export interface Case {
  tool: Offered;
  selection: Selection;
  decider: Rule;
  /** False for one of GitHub's tools that the server, as it was started, leaves out. */
  isOffered: boolean;
}

/** Something in a rule that is likely not what its author meant. */
export interface Finding extends Fault {
  /** The calls that get past a restriction because of it. If any is on offer, the policy cannot be used. */
  escaping?: Case[];
}

/** Every kind of call that the server offers or, if it is one for GitHub, could offer. */
export function casesOf(policy: Policy, surface: Surface, withGitHubs = false): Case[] {
  const offered = [...surface.tools.values()];
  const isGitHub =
    withGitHubs || surface.isHubward || offered.filter(({ github }) => github).length > offered.length / 2;
  const others = [...catalogueSurface().tools.values()].filter(
    ({ github }) => isGitHub || (policy.member && github?.composed),
  );
  const tools = [...offered, ...others.filter(({ definition }) => !surface.tools.has(definition.name))];
  const callers = requestersOf(policy);
  return tools
    .filter(({ github }) => github !== searchTools.find)
    .flatMap((tool) =>
      callers
        .flatMap((caller) => selectionsOf(tool, caller))
        .map((selection) => ({
          tool,
          selection,
          decider: policy.ruleFor(selection),
          isOffered: surface.tools.has(selection.name),
        })),
    );
}

/** A glob matches its own text, so each stands in for the callers or the group that it names. */
function requestersOf({ rules }: Policy): Requester[] {
  const all = [{}, ...rules].flatMap(({ callers = "anyone else", groups }: Pick<Rule, "callers" | "groups">) =>
    [callers]
      .flat()
      .flatMap((caller): Requester[] =>
        groups ? [groups].flat().map((group) => ({ caller, groups: [group] })) : [{ caller }],
      ),
  );
  return [...new Map(all.map((one) => [JSON.stringify(one), one])).values()];
}

export function toolsIn(cases: Case[]): Offered[] {
  return [...new Set(cases.map(({ tool }) => tool))];
}

export function namesOf(tools: Offered[], most = 3): string {
  const names = tools.map(({ definition }) => definition.name);
  return names.slice(0, most).join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}
