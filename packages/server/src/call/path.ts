import type { CallToolResult, Question } from "@hubward/mcp";
import { gate } from "../gate/gate.ts";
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

/** The path of a call. No handler does any of these steps itself. */
export async function serve(asSent: Incoming): Promise<CallToolResult | Question> {
  const incoming = withRequestMeta(asSent);
  try {
    const signedIn = await signIn(incoming);
    if ("ask" in signedIn) return signedIn;
    const call = await accept(signedIn);
    await admit(call);
    return call.tool.effect === "read" ? await read(call) : await write(call);
  } catch (error) {
    return encodeFailure(error, incoming);
  }
}

/** The same path for a read that is not a tool call, and so has no pages and nobody to ask. It throws a `Failure`. */
export async function readWhole(asSent: Incoming): Promise<Answered & { warnings: string[] }> {
  const incoming = withRequestMeta(asSent);
  try {
    const signedIn = await signIn(incoming);
    if ("ask" in signedIn) throw new Error("A question was put to a client that cannot ask.");
    const call = await accept(signedIn);
    await admit(call);
    return { ...(await answer(call, {})), warnings: [...call.warnings] };
  } catch (error) {
    throw toFailure(error, incoming);
  }
}

async function read(call: Call): Promise<CallToolResult> {
  const cursor = readCursor(call);
  const { shown, image, more, total } = await answer(call, cursor.place);
  const page = fitPage(call, shown, { cursor, more, total });
  return encodeSuccess(page, call.settings, { image, label: shown.label, text: rendererFor(call)?.(page) });
}

async function write(call: Call): Promise<CallToolResult | Question> {
  const outcome = await gate(call);
  if ("ask" in outcome) return outcome;
  return encodeSuccess(fitWhole(outcome, call.warnings, call.settings.maxResultBytes), call.settings);
}
