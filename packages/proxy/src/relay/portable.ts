import { Failure, messageOf } from "@hubward/core/internal";
import { ProtocolError } from "@hubward/mcp/internal";

/** How a promise has ended, as JSON, so that another replica can end its own in the same way. */
export type Settled<Value> =
  | { value: Value }
  | { failure: Pick<Failure, "code" | "message" | "hint" | "details"> }
  | { error: Pick<ProtocolError, "code" | "message" | "data"> }
  | { unexpected: string };

export async function toSettled<Value>(work: () => Promise<Value>): Promise<Settled<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const message = messageOf(error);
    if (error instanceof Failure)
      return { failure: { code: error.code, message, hint: error.hint, details: error.details } };
    return error instanceof ProtocolError
      ? { error: { code: error.code, message, data: error.data } }
      : { unexpected: message };
  }
}

export function fromSettled<Value>(settled: Settled<Value>): Value {
  if ("value" in settled) return settled.value;
  if ("failure" in settled) throw new Failure(settled.failure.code, settled.failure.message, settled.failure);
  if ("error" in settled) throw new ProtocolError(settled.error.code, settled.error.message, settled.error.data);
  throw new Error(settled.unexpected);
}
