import { isDeepStrictEqual } from "node:util";
import { Failure, type JsonObject, type NamedCall } from "@hubward/core/internal";
import type { PolicyBinding } from "@hubward/core/formats";
import type { CallToolResult } from "@hubward/mcp";
import type { Policy, Rule } from "../policy/policy.ts";
import { memberAt, valueOf } from "./answer.ts";
import type { Call } from "./call.ts";
import { githubSightings, githubSubjects } from "./github-bindings.ts";

/** A thing that must have been read before a write. */
export interface Subject {
  key: string;
  /** How to read it, for the agent. */
  read: string;
  /** The write's argument that takes the first member of its version. */
  pin?: string;
}

/** The state in which a read found a thing. */
export interface Sighting {
  key: string;
  version: JsonObject;
}

/** A sighting with the read that made it, which can be made again. */
export interface Observation extends Sighting {
  read: NamedCall & { meta?: JsonObject };
}

/** What `rule` wants read before `call`, or `undefined` if it wants a binding that does not exist. */
export function subjectsOf(call: Call, { read_first: binding }: Rule): Subject[] | undefined {
  if (!binding || !call.writes) return [];
  if (binding === true) return githubSubjects(call);
  const values = Object.entries(binding.match).map(([own, theirs]): [string, unknown] => [theirs, call.args[own]]);
  return [{ key: keyOf(binding, Object.fromEntries(values)), read: binding.tool, pin: binding.pin }];
}

export function sightingsIn({ rules }: Policy, call: Call, result: CallToolResult): Sighting[] {
  const written = rules.flatMap(({ read_first: binding }) => {
    if (typeof binding !== "object" || binding.tool !== call.name || (binding.method ?? call.method) !== call.method)
      return [];
    const paths = [binding.version ?? []].flat();
    const version = Object.fromEntries(paths.map((path) => [path, memberAt(valueOf(result), path)]));
    return result.isError || Object.values(version).includes(undefined)
      ? []
      : [{ key: keyOf(binding, call.args), version }];
  });
  return [...githubSightings(call, result), ...written];
}

/** The write's arguments with the version that was read, where the server takes one. Throws unless all was read. */
export function bind(
  call: Call,
  args: JsonObject,
  subjects: Subject[] | undefined,
  seen: (key: string) => Sighting | undefined,
): JsonObject {
  if (!subjects) {
    throw new Failure(
      "binding_missing",
      `The policy wants a read before this call of ${call.name}, but knows of none that fits it.`,
      {
        hint: "Tell the user: the rule needs a `read_first` that names the read.",
      },
    );
  }
  const bound = { ...args };
  for (const { key, read, pin = "" } of subjects) {
    const sighting = seen(key);
    if (!sighting)
      throw new Failure("binding_missing", `You have not read ${key}.`, {
        hint: `Read it with ${read}, then call again.`,
      });
    const [version] = Object.values(sighting.version);
    if (version === undefined || !Object.hasOwn(call.definition.inputSchema.properties ?? {}, pin)) continue;
    if (args[pin] != null && !isSameVersion(args[pin], version))
      throw stale(`\`${pin}\` is not the version of ${key} that you read.`);
    if (version !== null) bound[pin] = version;
  }
  return bound;
}

export function requireUnmoved(before: Sighting, now: Sighting[]): void {
  const found = now.find(({ key }) => key === before.key);
  if (!isDeepStrictEqual(found?.version, before.version)) throw stale(`Since you read it, ${before.key} has changed.`);
}

export function stale(message: string): Failure {
  return new Failure("stale", `${message} Nothing was written.`, {
    hint: "Read it again, and call again only if the write is still right.",
  });
}

function isSameVersion(given: unknown, read: unknown): boolean {
  const isShortSha = typeof given === "string" && /^[\da-f]{7,}$/i.test(given);
  return isDeepStrictEqual(given, read) || (isShortSha && String(read).startsWith(given.toLowerCase()));
}

/** Two bindings of one read may want different members of it, so each has observations of its own. */
function keyOf({ tool, method, match, version = [] }: PolicyBinding, readArgs: JsonObject): string {
  const identity = Object.values(match)
    .toSorted()
    .map((name) => `${name} ${JSON.stringify(readArgs[name]) ?? "left out"}`);
  return `${[version].flat().join(" and ") || "the answer"} of ${tool}${method ? ` ${method}` : ""} for ${identity.join(", ")}`;
}
