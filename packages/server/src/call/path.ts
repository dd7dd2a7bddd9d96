import { type Judgement, onlyReads, type Setting } from "@hubward/changes";
import { type JsonObject, META } from "@hubward/core/internal";
import type { CallToolResult, Question } from "@hubward/mcp";
import { findPrivateSources, rememberSources } from "../containment/private-reads.ts";
import { gate, refuseSecrets } from "../gate/gate.ts";
import { toJudgement } from "../gate/judgement.ts";
import { describeWrite } from "../gate/proposal.ts";
import { settlingWrites } from "../gate/settling.ts";
import { rendererFor } from "../result/csv.ts";
import { encodeFailure, encodeSuccess, toFailure } from "../result/encode.ts";
import { fitPage, fitWhole } from "../result/fit.ts";
import { accept } from "./accept.ts";
import { admit } from "./admit.ts";
import { answer, type Answered } from "./answer.ts";
import type { Call, Incoming } from "./call.ts";
import { readCursor } from "./cursor.ts";
import { signIn } from "./sign-in.ts";
import { withRequestMeta } from "./request-meta.ts";

/** What a reviewer is shown is cut only where it would no longer fit in a message. */
const MAX_REVIEW_BYTES = 7 * 2 ** 20;

/** The path of a call. No handler does any of these steps itself. */
export async function serve(asSent: Incoming): Promise<CallToolResult | Question> {
  const incoming = withRequestMeta(asSent);
  let call: Call | undefined;
  let result: CallToolResult | Question;
  try {
    const signedIn = await signIn(incoming);
    if ("ask" in signedIn) return signedIn;
    call = await accept(signedIn);
    await admit(call);
    result = await (call.tool.effect === "read" ? read(call) : write(call));
  } catch (error) {
    result = encodeFailure(error, incoming);
  }
  return call && "content" in result ? withSources(call, result) : result;
}

/** A read that cannot be remembered is withheld, since it may be private. A write must still be reported. */
async function withSources(call: Call, result: CallToolResult): Promise<CallToolResult> {
  try {
    const meta = await reportSources(call);
    return meta ? { ...result, _meta: { ...result._meta, ...meta } } : result;
  } catch (error) {
    return call.tool.effect === "read" || call.args.confirm === false ? encodeFailure(error, call) : result;
  }
}

/** The same path for a read that is not a tool call, and so has no pages and nobody to ask. It throws a `Failure`. */
export async function readWhole(
  asSent: Incoming,
  { isForModel = true } = {},
): Promise<Answered & { warnings: string[]; meta?: JsonObject }> {
  const incoming = withRequestMeta(asSent);
  try {
    const signedIn = await signIn(incoming);
    if ("ask" in signedIn) throw new Error("A question was put to a client that cannot ask.");
    const call = await accept(signedIn);
    await admit(call);
    const [answered] = await Promise.allSettled([answer(call, {})]);
    const meta = isForModel ? await reportSources(call) : undefined;
    if (answered.status === "rejected") throw answered.reason;
    return { ...answered.value, warnings: [...call.warnings], meta };
  } catch (error) {
    throw toFailure(error, incoming);
  }
}

/** The same path for a step of a change set, as far as the gate. It throws a `Failure`. */
export async function judge(
  incoming: Incoming,
  { isFromArguments, isOnDeletedBranch, isWholeBatch }: Setting,
): Promise<Judgement | Question> {
  const request = { ...incoming.request, arguments: { ...incoming.request.arguments, confirm: false } };
  try {
    if (incoming.tool.effect === "read") throw onlyReads();
    const signedIn = await signIn({
      ...incoming,
      request,
      relay: { isForReview: true, isFromArguments, isOnDeletedBranch },
    });
    if ("ask" in signedIn) return signedIn;
    const call = await accept(signedIn);
    await admit(call);
    refuseSecrets(call);
    const judgement = await toJudgement(call, await describeWrite(call).finally(() => rememberSources(call)));
    return isWholeBatch ? { ...judgement, findNeed: async () => ({ of: "nobody" }) } : judgement;
  } catch (error) {
    throw toFailure(error, incoming);
  }
}

/** Remembers what the call has shown, and gives the `_meta` that tells a proxy. */
async function reportSources(call: Call): Promise<JsonObject | undefined> {
  await rememberSources(call);
  if (!call.relay?.wantsSources) return undefined;
  return { [META.private]: (await findPrivateSources(call).catch(() => call.tool.name)) ?? false };
}

async function read(call: Call): Promise<CallToolResult> {
  const cursor = readCursor(call);
  const continues = call.args.cursor !== undefined;
  const answered = await settlingWrites(call, () => answer(call, cursor.place, { continues }));
  const page = fitPage(call, answered, cursor);
  return encodeSuccess(page, call.settings, { ...answered, text: rendererFor(call)?.(page) });
}

async function write(call: Call): Promise<CallToolResult | Question> {
  const outcome = await gate(call);
  if ("ask" in outcome) return outcome;
  if (outcome.need) {
    const whole = fitWhole(outcome, call.warnings, MAX_REVIEW_BYTES);
    return {
      ...encodeSuccess(whole, { ...call.settings, outputSchemas: false }),
      _meta: { [META.need]: outcome.need, [META.taken]: outcome.taken, [META.code]: outcome.code },
    };
  }
  const result = encodeSuccess(fitWhole(outcome, call.warnings, call.settings.maxResultBytes), call.settings);
  const { link, undo } = outcome;
  return call.relay && (link ?? undo) ? { ...result, _meta: { [META.link]: link, [META.undo]: undo } } : result;
}
