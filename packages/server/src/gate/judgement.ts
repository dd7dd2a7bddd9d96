import type { Judgement } from "@hubward/changes";
import { definition } from "@hubward/core/internal";
import type { Call } from "../call/call.ts";
import { present } from "../result/present.ts";
import { findNeed } from "./need.ts";
import { type Description, toIntent } from "./proposal.ts";

/** A write as a step of a change set. */
export async function toJudgement(call: Call, write: Description): Promise<Judgement> {
  const { value } = await present(call, write.preview, [definition("Preview")]);
  return {
    intent: await toIntent(call),
    preview: { ...write.preview, target: undefined, related: undefined, ...value },
    warnings: [...call.warnings],
    findNeed: () => findNeed(call, write),
    readCode: write.plan.readCode,
  };
}
