import {
  hasMovedOn,
  isQueued,
  mayPass,
  type Need,
  notApproved,
  type Pins,
  toPins,
  type Write,
  writesCredential,
} from "@hubward/changes";
import { Failure, type JsonObject } from "@hubward/core/internal";
import { errorOf } from "../decision/answer.ts";
import { argumentRejected } from "../decision/call.ts";
import { needsServer } from "../decision/commits.ts";
import { type Admission, decide } from "../decision/decide.ts";
import { leakOf } from "../decision/flow.ts";
import type { CallInFlight } from "./context.ts";
import type { Recalled } from "./memory.ts";
import { DryRunRefused, fetchPreview, revalidate } from "./own-calls.ts";

/** A call that the policy admits, as things stand now. */
export interface Judgement {
  admission: Admission;
  /** A Hubward server's, if anyone is to see it or it was needed to place the write. */
  preview?: JsonObject;
  /** Whose consent that server would want. */
  need?: Need;
  /** The files that the server has said the call takes from other commits. */
  taken?: JsonObject[];
  pins: Pins;
}

/** Refusals that the caller can mend, or that lapse. */
const MENDABLE: unknown[] = ["binding_missing", "flow_blocked"];

/** Judges a call with all that the server can say of it, and sends nothing. A lasting refusal withdraws its approval. */
export async function judge(
  inFlight: CallInFlight,
  write: Write,
  state: Recalled,
  { withPreview = false } = {},
): Promise<Judgement> {
  try {
    return await examine(inFlight, state, withPreview || write.standing !== undefined);
  } catch (error) {
    const { code, message } =
      error instanceof DryRunRefused ? (errorOf(error.result) ?? {}) : error instanceof Failure ? error : {};
    const { standing } = write;
    // A changed tool is held only until it is accepted, and upgrading a server changes many.
    const mayLift = mayPass(code) || MENDABLE.includes(code) || inFlight.call.isHeld;
    if (!standing || code === undefined || mayLift) throw error;
    const withdrawn = await write.withdraw(standing, String(message));
    throw hasMovedOn(code) && isQueued(withdrawn) ? notApproved(withdrawn) : error;
  }
}

export async function examine(inFlight: CallInFlight, state: Recalled, withPreview: boolean): Promise<Judgement> {
  const {
    context: { policy },
    call,
    request,
    rule,
    part,
  } = inFlight;
  let decision = decide(policy, call, state);
  if (decision.verdict === "refuse" && decision.failure.code !== "flow_blocked") throw decision.failure;
  if (decision.verdict !== "refuse") await revalidate(inFlight, state);

  // A step whose target is not there yet is judged again at its turn.
  const lacksFiles = needsServer(call) && !part?.setting.isFromArguments;
  // A Hubward server wants a person for a credential, also where the policy does not.
  const isPlain = decision.verdict === "allow" && !lacksFiles && !(call.isHubward && writesCredential(call.args));
  const wantsPreview = !isPlain || withPreview || request.answer !== undefined;
  const { preview, need, taken } = wantsPreview ? await fetchPreview(inFlight, decision) : {};
  if (lacksFiles && !taken && rule.argument_rules)
    throw argumentRejected(["The server does not say which files this would change"], "Tell the user.");
  const isDestinationPrivate = preview?.public === false;
  if (taken || need?.reason || (isDestinationPrivate && leakOf(policy, rule, call, state))) {
    const wasRefused = decision.verdict === "refuse";
    decision = decide(policy, call, { ...state, isDestinationPrivate, taken, need });
    if (wasRefused && decision.verdict !== "refuse") await revalidate(inFlight, state);
  }
  if (decision.verdict === "refuse") throw decision.failure;

  const observed = Object.fromEntries(state.observations.map(({ key, version }) => [key, version]));
  return { admission: decision, preview, need, taken, pins: { ...observed, ...toPins(preview?.pins) } };
}
