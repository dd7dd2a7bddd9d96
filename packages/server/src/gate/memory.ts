import { randomBytes } from "node:crypto";
import { Failure, isObject, type JsonObject } from "@hubward/core";
import type { Call } from "../call/call.ts";

const LIFETIME_MS = 10 * 60_000;

/** Everything the gate remembers belongs to one caller and one call, so it is of no use to any other. */
function keyOf({ caller, digest }: Call, kind: string, handle = ""): string {
  return JSON.stringify([kind, caller.id, digest, handle]);
}

function parsePins(stored: string | undefined): JsonObject | undefined {
  const pins: unknown = stored && JSON.parse(stored);
  return isObject(pins) ? pins : undefined;
}

/** Records that the user is being asked, and returns the unguessable handle that their answer must bring back. */
export async function openQuestion(call: Call, pins: JsonObject): Promise<string> {
  const handle = randomBytes(24).toString("base64url");
  await call.store.put(keyOf(call, "question", handle), JSON.stringify(pins), LIFETIME_MS);
  return handle;
}

/** Spends a question's handle, and returns the pins that the user saw. */
export async function closeQuestion(call: Call, handle: string): Promise<JsonObject> {
  const pins = parsePins(await call.store.take(keyOf(call, "question", handle)));
  if (pins) return pins;
  throw new Failure(
    "stale",
    "This answer is for no open question: it has expired, was used before, or belongs to another call.",
    {
      hint: "Nothing was written by this call. Call again, and the user will be asked afresh.",
    },
  );
}

export function rememberPreview(call: Call, pins: JsonObject): Promise<void> {
  return call.store.put(keyOf(call, "preview"), JSON.stringify(pins), LIFETIME_MS);
}

/** The pins of this call's last preview. They stay until it is written, so that repeating a stale call gains nothing. */
export async function recallPreview(call: Call): Promise<JsonObject | undefined> {
  return parsePins(await call.store.get(keyOf(call, "preview")));
}

export async function forgetPreview(call: Call): Promise<void> {
  await call.store.take(keyOf(call, "preview"));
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
    await call.store.take(key);
  }
}
