import { type ChangeSet, neverSent, parseStored, type Write } from "@hubward/changes";
import type { CallToolResult } from "@hubward/mcp";
import { errorOf } from "../decision/answer.ts";
import { type Decision, FORBIDDING } from "../decision/decide.ts";
import { readsThatSettle } from "../decision/settling.ts";
import type { CallInFlight } from "./context.ts";
import { exchange, finish } from "./dispatch.ts";
import { judge } from "./judge.ts";
import type { Recalled } from "./memory.ts";
import { buildMeta, outgoing } from "./send.ts";

/** The result of the attempt that this call repeats, if there is one and it has landed. Otherwise the call goes on. */
export async function settle(
  inFlight: CallInFlight,
  write: Write,
  decision: Decision,
  state: Recalled,
): Promise<CallToolResult | undefined> {
  const { context, call, rule } = inFlight;
  const relayed = await write.findRelayed();
  const set = relayed?.state === "applied" ? relayed : write.unsettled;
  // Any other refusal may be the doing of the very write that is to be settled, which has used a budget or moved a version.
  if (!set || (decision.verdict === "refuse" && FORBIDDING.includes(decision.failure.code))) return undefined;
  if (set.state === "applied" && set.attempt?.result) {
    context.journal.markDelivered(set);
    return parseStored<CallToolResult>(String(set.attempt.result.json));
  }

  // A read can simply be made again.
  const found = !call.writes ? "absent" : call.isHubward ? await askServer(inFlight, write, set) : "untraceable";
  if (typeof found !== "string") return found.isError || write.isRepeatOf(set) ? found : undefined;
  if (found === "absent" && set.state === "applying") await write.finish(set, neverSent("It never reached GitHub."));
  else if (found !== "untraceable") await write.release(set);
  else {
    await context.memory.watchReads();
    await write.holdRepeat(set, readsThatSettle(rule, call), async () => {
      const { pins, preview, admission } = await judge(inFlight, write, state, { withPreview: true });
      return { pins, preview, quorums: admission.quorums };
    });
  }
  return undefined;
}

/** A Hubward server has a journal of its own, and can look for a write's effect. */
async function askServer(inFlight: CallInFlight, write: Write, set: ChangeSet): Promise<CallToolResult | string> {
  const { context, request, call } = inFlight;
  const relay = { changeSet: set.id, settleAfterMs: context.journal.now() - (set.attempt?.startedAt ?? 0) };
  // It is asked with the arguments that it was sent, whatever version the caller has read since.
  const args = { ...call.args, ...set.attempt?.baseline };
  const sent = outgoing(call, args, await buildMeta(inFlight, { canAsk: false, relay }));
  const exchanged = await exchange(inFlight, sent, { signal: request.signal });
  const { answer, result } = exchanged;
  const { settlement, written } = errorOf(answer) ?? {};
  if (typeof settlement === "string") return settlement;
  // Any other error is about this question, and says nothing of the write.
  if (!answer.isError || written === true) await finish(inFlight, write, set, exchanged);
  return result;
}
