import { isDeepStrictEqual } from "node:util";
import { Failure, type JsonObject, type NamedCall } from "@hubward/core/internal";
import type { PolicyBinding } from "@hubward/core/formats";
import type { CallToolResult } from "@hubward/mcp";
import type { Policy, Rule } from "../policy/policy.ts";
import { memberAt, valueOf } from "./answer.ts";
import type { Call } from "./call.ts";
import { githubSubjects, githubVersions, type Shown } from "./github-bindings.ts";
import { describeRead, describeSubject, type Subject } from "./subjects.ts";

/** What must have been read before a write. */
export interface RequiredRead {
  subject: Subject;
  key: string;
  /** The write's argument that takes the first member of the subject's version. */
  pin?: string;
}

/** The state in which a read found the subject with this key. */
export interface ObservedVersion {
  key: string;
  version: JsonObject;
}

/** An observed version with the read that showed it, which can be made again. */
export interface Observation extends ObservedVersion {
  read: NamedCall & { meta?: JsonObject };
}

/** What `rule` wants read before `call`, or `undefined` if it wants a binding that does not exist. */
export function subjectsOf(call: Call, { read_first: binding }: Rule): RequiredRead[] | undefined {
  if (!binding || !call.writes) return [];
  const subjects = binding === true ? githubSubjects(call) : [boundSubject(call, binding)];
  const pin = binding === true ? call.github?.target?.pin : binding.pin;
  return subjects?.map((subject) => ({ subject, key: describeSubject(subject), pin }));
}

function boundSubject({ args }: Call, binding: PolicyBinding): Subject {
  const values = Object.entries(binding.match).map(([own, theirs]): [string, unknown] => [theirs, args[own]]);
  return { kind: "answer", binding, readArguments: Object.fromEntries(values) };
}

export function observedVersions({ rules }: Policy, call: Call, result: CallToolResult): ObservedVersion[] {
  const bound = rules.flatMap(({ read_first: binding }): Shown[] => {
    if (typeof binding !== "object" || binding.tool !== call.name || (binding.method ?? call.method) !== call.method)
      return [];
    const paths = [binding.version ?? []].flat();
    const version = Object.fromEntries(paths.map((path) => [path, memberAt(valueOf(result), path)]));
    return result.isError ? [] : [{ subject: { kind: "answer", binding, readArguments: call.args }, version }];
  });
  return [...githubVersions(call, result), ...bound]
    .filter(({ version }) => !Object.values(version).includes(undefined))
    .map(({ subject, version }) => ({ key: describeSubject(subject), version }));
}

/** The write's arguments with the version that was read, where the server takes one. Throws unless all was read. */
export function bind(
  call: Call,
  args: JsonObject,
  subjects: RequiredRead[] | undefined,
  seen: (key: string) => ObservedVersion | undefined,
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
  for (const { subject, key, pin = "" } of subjects) {
    const observed = seen(key);
    if (!observed)
      throw new Failure("binding_missing", `You have not read ${key}.`, {
        hint: `Read it with ${describeRead(subject)}, then call again.`,
      });
    const [version] = Object.values(observed.version);
    if (version === undefined || !Object.hasOwn(call.definition.inputSchema.properties ?? {}, pin)) continue;
    if (args[pin] != null && !isSameVersion(args[pin], version))
      throw stale(`\`${pin}\` is not the version of ${key} that you read.`);
    if (version !== null) bound[pin] = version;
  }
  return bound;
}

export function requireUnmoved(before: ObservedVersion, now: ObservedVersion[]): void {
  const found = now.find(({ key }) => key === before.key);
  if (!isDeepStrictEqual(found?.version, before.version)) throw stale(`Since you read it, ${before.key} has changed.`);
}

function stale(message: string): Failure {
  return new Failure("stale", `${message} Nothing was written.`, {
    hint: "Read it again, and call again only if the write is still right.",
  });
}

function isSameVersion(given: unknown, read: unknown): boolean {
  const isShortSha = typeof given === "string" && /^[\da-f]{7,}$/i.test(given);
  return isDeepStrictEqual(given, read) || (isShortSha && String(read).startsWith(given.toLowerCase()));
}
