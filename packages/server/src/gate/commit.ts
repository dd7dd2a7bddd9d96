import type { FailedStep } from "@hubward/core";
import { Failure, operationOf } from "@hubward/core/internal";
import { accessOf, type Call } from "../call/call.ts";
import type { Attempt, Plan } from "../operation.ts";
import { logUnexpected } from "../result/encode.ts";
import type { Shown } from "../result/present.ts";
import { forgetPreview } from "./memory.ts";
import { enveloped, unchanged } from "./outcome.ts";

export async function commit(call: Call, plan: Plan<object>): Promise<Shown> {
  if (plan.unchanged) return unchanged(call, plan.unchanged);
  // This is the last moment to cancel: a write of several steps is not left half done.
  call.request.signal.throwIfAborted();
  const writer = call.github.writer({ ...accessOf(call), signal: undefined });

  const failed: FailedStep[] = [];
  const attempt: Attempt = (step, run) =>
    run().catch((error: unknown) => {
      if (!(error instanceof Failure)) throw error;
      failed.push({ step, code: error.code, message: error.message });
      return undefined;
    });

  const result = await plan.commit(writer, attempt).catch((error: unknown) => {
    throw error instanceof Failure && error.code !== "outcome_unknown" ? error : outcomeUnknown(call, plan, error);
  });
  try {
    await forgetPreview(call);
    return await enveloped(call, result, { written: true, failed });
  } catch (error) {
    throw outcomeUnknown(call, plan, error);
  }
}

/** An error that may have come after the write must not read as an invitation to retry. */
function outcomeUnknown({ tool, args, settings }: Call, plan: Plan<object>, error: unknown): Failure {
  if (!(error instanceof Failure)) logUnexpected(error, settings);
  const [read, method] = (plan.settledBy ?? operationOf(tool, args).settledBy)?.split(" ") ?? [];
  const message = error instanceof Failure ? error.message : "GitHub's reply to the write could not be understood.";
  return new Failure("outcome_unknown", message, {
    hint: `The write may have landed. Do not repeat it before checking with \`${read}\`${method ? ` (method \`${method}\`)` : ""}.`,
  });
}
