import type { Key, ProxyStatus } from "../records/index.ts";
import { abilitiesOf, type ServerAbilities } from "./abilities.ts";

/** A policy's file, with the servers for which it is in force. */
export type ShownPolicy = ProxyStatus["policy"] & {
  servers: string[];
};

export interface Abilities {
  /** Whom they are for, as the subject of a sentence. */
  who: string;
  /** Those who have a key, or whom a rule names. */
  callers: string[];
  servers: ServerAbilities[];
}

/** The servers of a gateway share one file, which is shown once. */
export function policiesOf(proxies: ProxyStatus[]): ShownPolicy[] {
  const policies = new Map<string, ShownPolicy>();
  for (const { server, policy } of proxies) {
    const key = JSON.stringify([policy.file, policy.text, policy.edit?.text]);
    const { servers = [], diagnostics = [], edit } = policies.get(key) ?? {};
    policies.set(key, {
      ...policy,
      servers: distinct([...servers, server]),
      diagnostics: distinct([...diagnostics, ...policy.diagnostics]),
      edit: policy.edit && { ...policy.edit, faults: distinct([...(edit?.faults ?? []), ...policy.edit.faults]) },
    });
  }
  return [...policies.values()];
}

/** A caller who has a key is in its groups too, and reaches only its servers. */
export function abilitiesFor(proxies: ProxyStatus[], keys: Key[], caller: string, given: string[]): Abilities {
  const callerKeys = keys.filter(({ role }) => role === "caller");
  const key = callerKeys.find(({ name }) => name === caller);
  const groups = distinct([...(key?.groups ?? []), ...given]);
  const named = proxies
    .flatMap(({ terms: { settings } }) => [
      settings,
      ...(settings.servers ?? []).map(({ tools }) => ({ rules: tools })),
    ])
    .flatMap(({ rules = [] }) => rules.flatMap(({ callers = [] }) => callers))
    .filter((name) => !/[*?[{!]/.test(name));
  const servers = proxies.map((proxy) => {
    const own = abilitiesOf(proxy, { caller, groups });
    if (key?.servers?.includes(proxy.server) ?? true) return own;
    const limits = [{ kind: "Why" as const, text: "The caller's key is for other servers." }];
    return { ...own, abilities: own.abilities.map((one) => ({ ...one, outcome: "hidden" as const, limits })) };
  });
  return {
    who: `${caller || "A caller that no rule names"}${groups.length > 0 ? `, in ${groups.join(" and ")},` : ""}`,
    callers: distinct([...callerKeys.map(({ name }) => name), ...named]).toSorted(),
    servers: distinct(servers),
  };
}

function distinct<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
