import { type FlowLabel, outputsOf } from "@hubward/core/internal";
import { extend } from "@hubward/core/json-schema";
import { containCall } from "../containment/refusals.ts";
import type { Attachments, Paging, Place } from "../operation.ts";
import { noteOrigin, present, type Shown } from "../result/present.ts";
import { accept } from "./accept.ts";
import type { Call } from "./call.ts";
import { bindRead, type BoundRead } from "./dispatch.ts";
import { requestFor } from "./reading.ts";

/** A read's whole value as the caller may see it, and what the pager needs to cut it. */
export interface Answered extends Paging, Attachments, Pick<BoundRead, "pageSize"> {
  shown: Shown;
  label?: FlowLabel;
  /** Those that the pager has taken of its parts. */
  fingerprints: Map<string, string>;
}

/**
 * Runs a read and presents its answer. One that goes `through` another tool is contained and shaped as that tool's. Most
 * long answers are left after their first page, so only a call that `continues` one has it kept.
 */
export async function answer(call: Call, place: Place, { continues = false } = {}): Promise<Answered> {
  const read = bindRead(call, place);
  const { through, ...own } = await (continues && read.readVersion
    ? call.snapshots.reuse(call, place, read.readVersion, () => run(call, read))
    : run(call, read));
  const label = await noteOrigin(call, own.shown);
  if (!through) return { ...own, label };

  const inner = {
    ...(await accept(requestFor(through, call))),
    sources: call.sources,
    onAnswered: call.onAnswered,
    warnings: call.warnings,
    warn: call.warn,
  };
  await containCall(inner);
  const { shown, ...rest } = await answer(inner, place, { continues });
  return {
    ...rest,
    shown: { value: { ...own.shown.value, ...shown.value }, schema: extend(own.shown.schema, shown.schema) },
  };
}

async function run(call: Call, read: BoundRead): Promise<Answered> {
  const { image, here, more, total, through, projection, ...value } = await read.run();
  const shown = await present(call, value, outputsOf(call.tool, call.args), projection);
  return { shown, image, here, more, total, through, pageSize: read.pageSize, fingerprints: new Map() };
}
