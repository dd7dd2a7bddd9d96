import { Failure } from "@hubward/core/internal";
import { containCall } from "../containment/refusals.ts";
import type { Call } from "./call.ts";

const MINUTE_MS = 60_000;

export async function admit(call: Call): Promise<void> {
  await countCall(call);
  await containCall(call);
}

async function countCall({ caller, settings: { rateLimit }, store }: Call): Promise<void> {
  if (rateLimit > 0 && (await store.count(`calls:${caller.id}`, MINUTE_MS)) > rateLimit) {
    throw new Failure("rate_limited", `This server allows each caller ${rateLimit} calls a minute.`, {
      hint: "Wait a minute and call again. The operator can change the limit with --rate-limit.",
      details: { retry_after_seconds: MINUTE_MS / 1000 },
    });
  }
}
