import { randomBytes } from "node:crypto";
import { callDigest, Failure, isObject, type JsonObject } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";

const LIFETIME_MS = 10 * 60_000;

/** Everything the gate remembers belongs to one caller and one call, so it is of no use to any other. */
function keyOf({ caller, digest }: Call, kind: string, handle = ""): string {
  return JSON.stringify([kind, caller.id, digest, handle]);
}

/** The pins of a preview that was shown. */
export interface Seen {
  pins: JsonObject;
  /** It was this very call's preview, not only its target's. */
  isOwn: boolean;
}

function toSeen(stored: string | undefined, isOwn: boolean): Seen | undefined {
  const pins: unknown = stored && JSON.parse(stored);
  return isObject(pins) ? { pins, isOwn } : undefined;
}

/** Records that the user is being asked, and returns the unguessable handle that their answer must bring back. */
export async function openQuestion(call: Call, pins: JsonObject): Promise<string> {
  const handle = randomBytes(24).toString("base64url");
  await call.store.put(keyOf(call, "question", handle), JSON.stringify(pins), LIFETIME_MS);
  return handle;
}

/** Spends a question's handle, and returns the pins that the user saw. */
export async function closeQuestion(call: Call, handle: string): Promise<Seen> {
  const seen = toSeen(await call.store.take(keyOf(call, "question", handle)), true);
  if (seen) return seen;
  throw new Failure(
    "stale",
    "This answer is for no open question: it has expired, was used before, or belongs to another call.",
    {
      hint: "Nothing was written by this call. Call again, and the user will be asked afresh.",
    },
  );
}

/** Names the operation and what it acts on, whatever its other arguments are. */
function targetKeyOf({ caller, tool, args }: Call): string {
  const { repository = [], ref, path, number } = tool.target ?? {};
  const names = ["method", ...repository, ref, path, number].filter((name) => name !== undefined);
  const target = Object.fromEntries(names.map((name) => [name, args[name]]));
  return JSON.stringify([
    "target",
    caller.id,
    (ref ?? path ?? number) ? callDigest(tool, target) : callDigest(tool, args),
  ]);
}

export async function rememberPreview(call: Call, pins: JsonObject): Promise<void> {
  for (const key of [keyOf(call, "preview"), targetKeyOf(call)])
    await call.store.put(key, JSON.stringify(pins), LIFETIME_MS);
}

/**
 * The pins of this call's last preview. They stay until it is written, so that repeating a stale call gains nothing.
 * Nor does rewording it: a confirmed call without a preview of its own is held to the last one of its target.
 */
export async function recallPreview(call: Call): Promise<Seen | undefined> {
  const own = toSeen(await call.store.get(keyOf(call, "preview")), true);
  return own ?? (call.args.confirm === true ? toSeen(await call.store.get(targetKeyOf(call)), false) : undefined);
}

export async function forgetPreview(call: Call): Promise<void> {
  for (const key of [keyOf(call, "preview"), targetKeyOf(call)]) await forget(call, key);
}

/** A store that fails now must not hide how the write ended. It has been logged, and the key expires. */
async function forget({ store }: Call, key: string): Promise<void> {
  await store.take(key).catch(() => {});
}

/** Runs `work` unless the same write is already running. */
export async function exclusively<Result>(call: Call, work: () => Promise<Result>): Promise<Result> {
  const key = keyOf(call, "running");
  if ((await call.store.count(key, LIFETIME_MS)) > 1) {
    throw new Failure("conflict", "The same write is still running.", {
      hint: "Wait for its result. Do not send it again.",
    });
  }
  try {
    return await work();
  } finally {
    await forget(call, key);
  }
}
