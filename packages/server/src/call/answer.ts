import { outputsOf } from "@hubward/core/internal";
import { extend } from "@hubward/core/json-schema";
import { containCall } from "../containment/refusals.ts";
import type { Answer, Place } from "../operation.ts";
import { present, type Shown } from "../result/present.ts";
import { accept } from "./accept.ts";
import type { Call } from "./call.ts";
import { runRead } from "./dispatch.ts";
import { requestFor } from "./reading.ts";

export interface Answered extends Pick<Answer<object>, "image" | "more" | "total"> {
  shown: Shown;
}

/** Runs a read and presents its answer. One that goes `through` another tool is contained and shaped as that tool's. */
export async function answer(call: Call, place: Place): Promise<Answered> {
  const { image, more, total, through, ...value } = await runRead(call, place);
  const own = await present(call, value, outputsOf(call.tool, call.args));
  if (!through) return { shown: own, image, more, total };

  const inner = {
    ...(await accept(requestFor(through, call))),
    sources: call.sources,
    onAnswered: call.onAnswered,
    warnings: call.warnings,
    warn: call.warn,
  };
  await containCall(inner);
  const { shown, ...rest } = await answer(inner, place);
  return {
    ...rest,
    shown: { ...shown, value: { ...own.value, ...shown.value }, schema: extend(own.schema, shown.schema) },
  };
}
