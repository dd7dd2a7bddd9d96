import { Failure } from "@hubward/core/internal";
import { containCall } from "../containment/refusals.ts";
import { type Call, isForJudging } from "./call.ts";

const MINUTE_MS = 60_000;
/** A step of a change set is judged several times before it is sent, which counts apart from calls. */
const JUDGED_PER_CALL = 5;

export async function admit(call: Call): Promise<void> {
  await countCall(call);
  await containCall(call);
}

async function countCall(call: Call): Promise<void> {
  const { caller, store } = call;
  const { rateLimit } = call.settings;
  const [kind, limit] = isForJudging(call) ? ["judged", rateLimit * JUDGED_PER_CALL] : ["calls", rateLimit];
  if (limit > 0 && (await store.count(`${kind}:${caller.id}`, MINUTE_MS)) > limit) {
    throw new Failure("rate_limited", `This server allows each caller ${rateLimit} calls a minute.`, {
      hint: "Wait a minute and call again. The operator can change the limit with --rate-limit.",
      details: { retry_after_seconds: MINUTE_MS / 1000 },
    });
  }
}
