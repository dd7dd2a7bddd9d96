import { isObject, type JsonObject } from "@hubward/core/internal";
import { checkDocument, type Scenario, scenarioSchema } from "@hubward/core/formats";
import { defaultScenario } from "@hubward/sandbox";

/** The built-in scenario with `additions`, or a `FormatError`. */
export async function scenarioWith(additions: JsonObject[]): Promise<Scenario> {
  const merged = additions.reduce<unknown>(merge, defaultScenario);
  return (await checkDocument<Scenario>(merged, scenarioSchema, "scenario")).value;
}

function merge(base: unknown, addition: unknown): unknown {
  if (Array.isArray(base) && Array.isArray(addition)) {
    const merged = Array.from<unknown>(base);
    for (const entry of addition) {
      const known = nameOf(entry) === undefined ? -1 : merged.findIndex((other) => nameOf(other) === nameOf(entry));
      if (known < 0) merged.push(entry);
      else merged[known] = merge(merged[known], entry);
    }
    return merged;
  }
  if (!isObject(base) || !isObject(addition)) return addition;
  const members = Object.entries(addition).map(([name, value]): [string, unknown] => [name, merge(base[name], value)]);
  return { ...base, ...Object.fromEntries(members) };
}

function nameOf(entry: unknown): unknown {
  return isObject(entry) ? (entry.login ?? entry.name) : undefined;
}
