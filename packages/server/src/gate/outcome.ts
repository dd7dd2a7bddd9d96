import { NOT_WRITTEN_HINTS } from "@hubward/changes";
import type { NotWritten, Preview, WriteEnvelope } from "@hubward/core";
import { definition, outputsOf } from "@hubward/core/internal";
import { extend } from "@hubward/core/json-schema";
import type { Call } from "../call/call.ts";
import { present, type Shown } from "../result/present.ts";

type Reason = Exclude<NotWritten["reason"], "staged">;

const HINTS: Record<Reason, string> = {
  preview: "Nothing was written. If the user agrees to this, call again with `confirm: true`.",
  ...NOT_WRITTEN_HINTS,
};

export function notWritten(call: Call, reason: Reason, preview: Preview, change_set?: string): Promise<Shown> {
  const value: NotWritten = { written: false, reason, change_set, preview, hint: HINTS[reason] };
  return present(call, value, [definition("NotWritten")]);
}

export function unchanged(call: Call, result: object): Promise<Shown> {
  return enveloped(call, result, { written: false, reason: "unchanged" });
}

export function enveloped(call: Call, result: object, envelope: WriteEnvelope): Promise<Shown> {
  const shapes = outputsOf(call.tool, call.args).map((shape) => extend(definition("WriteEnvelope"), shape));
  return present(call, { ...result, ...envelope }, shapes);
}
