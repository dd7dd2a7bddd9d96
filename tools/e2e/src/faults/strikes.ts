import type { Fault } from "@hubward/sandbox";
import { MEANS_REFUSED } from "./meanings.ts";
import type { Mishap } from "./mishaps.ts";
import { type Picker, withGaps } from "./nulls.ts";
import { type Conditions, nameOf, type Trial } from "./rig.ts";

/** One mishap, aimed at one request of a call. */
export interface Strike {
  name: string;
  mishap: Mishap;
  atWrite: boolean;
  isFirst: boolean;
  fault: Fault;
}

/** Each of `mishaps` at each request that it can befall. */
export function strikesOn({ sent }: Trial, mishaps: Mishap[]): Strike[] {
  return sent.flatMap(({ name, route, mutation }, index) =>
    mishaps
      .filter(({ onlyGraphql }) => !onlyGraphql || route === "/graphql")
      .map((mishap) => {
        let spared = sent.slice(0, index).filter((earlier) => earlier.name === name).length;
        const when: Fault["when"] = (entry) => nameOf(entry) === name && spared-- <= 0;
        // A read is struck again when it is retried. A write is struck once, so that a second one would land.
        const fault = { ...mishap.fault, when, ...(mutation && { times: 1 }) };
        return { name: `${mishap.name} at ${name}`, mishap, atWrite: mutation, isFirst: index === 0, fault };
      }),
  );
}

/** Previews and containment read members of a reply that results do not. */
const WATCHFUL: Conditions["settings"] = {
  confirm: "all",
  lockdown: true,
  repos: ["acme/*", "maintainer/*", "outsider/*"],
  features: ["ifc_labels"],
};

/** The ways to empty a call's replies: all gaps of a kind at once, then one by one those that may hide others. */
export function emptyingsOf({ sent }: Trial): (Conditions & { name: string })[] {
  const places = new Set<string>();
  for (const { request, response, route } of sent) {
    if (!response?.headers["content-type"]?.startsWith("application/json")) continue;
    withGaps(JSON.parse(response.body.toString()), request, response.status, ({ place, may, isContainer }) => {
      if (may === "null" && (isContainer || route === "/graphql")) places.add(place);
      return false;
    });
  }
  const pickers: [string, Picker][] = [
    ["every null", ({ may }) => may === "null"],
    ["every plain null", ({ may, isContainer }) => may === "null" && !isContainer],
    ["nothing optional", ({ may }) => may === "absent"],
    ["nothing plain and optional", ({ may, isContainer }) => may === "absent" && !isContainer],
    ...[...places].map((only): [string, Picker] => [
      `null at ${only}`,
      ({ place, may }) => may === "null" && place === only,
    ]),
  ];
  return pickers.flatMap(([name, pick]) => {
    const fault: Fault = {
      rewrite: (...reply) => withGaps(...reply, (gap) => pick(gap) && !MEANS_REFUSED.test(gap.place)),
    };
    return [
      { name, fault },
      { name: `${name}, watchfully`, fault, settings: WATCHFUL },
    ];
  });
}
