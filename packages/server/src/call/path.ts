import { callDigest, normalise, outputsOf, validate } from "@hubward/core";
import type { CallToolResult, Question } from "@hubward/mcp";
import { containmentFor } from "../containment/containment.ts";
import { gate } from "../gate/gate.ts";
import { rendererFor } from "../result/csv.ts";
import { encodeFailure, encodeSuccess } from "../result/encode.ts";
import { fitPage, fitWhole } from "../result/fit.ts";
import { present } from "../result/present.ts";
import { admit } from "./admit.ts";
import type { Call, Incoming } from "./call.ts";
import { readCursor } from "./cursor.ts";
import { runRead } from "./dispatch.ts";
import { signIn } from "./sign-in.ts";

/** The path of a call. No handler does any of these steps itself. */
export async function serve(incoming: Incoming): Promise<CallToolResult | Question> {
  try {
    const signedIn = await signIn(incoming);
    if ("ask" in signedIn) return signedIn;
    const call = await accept(signedIn);
    await admit(call);
    return call.tool.effect === "read" ? await read(call) : await write(call);
  } catch (error) {
    return encodeFailure(error, incoming.settings);
  }
}

async function accept(incoming: Incoming): Promise<Call> {
  const { tool, request } = incoming;
  const { args, warnings: first } = await validate(tool, normalise(tool, request.arguments));
  const warnings = new Set(first);
  return {
    ...incoming,
    ...containmentFor(incoming),
    args,
    digest: callDigest(tool, args),
    warnings,
    warn: (message) => void warnings.add(message),
  };
}

async function read(call: Call): Promise<CallToolResult> {
  const cursor = readCursor(call);
  const { image, more, total, ...value } = await runRead(call, cursor.place);
  const shown = await present(call, value, outputsOf(call.tool, call.args));
  const page = fitPage(call, shown, { cursor, more, total });
  return encodeSuccess(page, call.settings, { image, label: shown.label, text: rendererFor(call)?.(page) });
}

async function write(call: Call): Promise<CallToolResult | Question> {
  const outcome = await gate(call);
  if ("ask" in outcome) return outcome;
  const shown = await present(call, outcome.value, outcome.shapes);
  return encodeSuccess(fitWhole(shown, call.warnings, call.settings.maxResultBytes), call.settings);
}
