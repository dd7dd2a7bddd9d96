import { once } from "node:events";
import type { Readable } from "node:stream";
import { capabilitiesIn } from "../host-adapter.ts";
import type { ClientCapabilities } from "../host.ts";
import { readMessage, Refusal } from "../message.ts";

/** A host writes its first message as soon as it has started us. */
const PATIENCE_MS = 500;

/** What the client on `input` says it can do, if it has spoken. Its message stays there to be served. */
export async function peekCapabilities(input: Readable): Promise<ClientCapabilities | undefined> {
  await once(input, "readable", { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {});
  const chunk: unknown = input.read();
  if (!Buffer.isBuffer(chunk)) return undefined;
  input.unshift(chunk);
  const first = readMessage(chunk.subarray(0, chunk.indexOf("\n")));
  return first instanceof Refusal || Array.isArray(first) ? undefined : capabilitiesIn(first);
}
