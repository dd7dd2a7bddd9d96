import { Failure, operationOf } from "@hubward/core/internal";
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
  const [kind, perCall] = countedAs(call);
  if (rateLimit > 0 && (await store.count(`${kind}:${caller.id}`, MINUTE_MS)) > rateLimit * perCall) {
    throw new Failure("rate_limited", `This server allows each caller ${rateLimit} calls a minute.`, {
      hint: "Wait a minute and call again. The operator can change the limit with --rate-limit.",
      details: { retry_after_seconds: MINUTE_MS / 1000 },
    });
  }
}

/** A batch is one call, counted when it is judged whole. Its entries have a limit too, since any client can call them so. */
function countedAs(call: Call): [kind: string, perCall: number] {
  const { tool, args, pass } = call;
  const { batch = "" } = operationOf(tool, args);
  const entries = args[batch];
  if (Array.isArray(entries) && entries.length > 1) return ["calls", 1];
  const [kind, perCall] = isForJudging(call) ? ["judged", JUDGED_PER_CALL] : ["calls", 1];
  if (!Array.isArray(entries) || pass === undefined) return [kind, perCall];
  return [`entries:${kind}`, perCall * Number(tool.input.properties?.[batch]?.maxItems ?? 1)];
}
