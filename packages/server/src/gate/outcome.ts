import {
  definition,
  type JsonSchema,
  type NotWritten,
  outputsOf,
  type Preview,
  type WriteEnvelope,
} from "@hubward/core";
import { extend } from "@hubward/core/json-schema";
import type { Call } from "../call/call.ts";

/** How a write ended, and the shapes in which that can be told. */
export interface Outcome {
  value: object;
  shapes: JsonSchema[];
}

const HINTS: Record<NotWritten["reason"], string> = {
  preview: "Nothing was written. If the user agrees to this, call again with `confirm: true`.",
  declined: "The user declined. Do not try again unless they ask.",
  cancelled: "The user closed the question without answering. Ask them what they want before trying again.",
};

export function notWritten(reason: NotWritten["reason"], preview: Preview): Outcome {
  const value: NotWritten = { written: false, reason, preview, hint: HINTS[reason] };
  return { value, shapes: [definition("NotWritten")] };
}

export function unchanged(call: Call, result: object): Outcome {
  return enveloped(call, result, { written: false, reason: "unchanged" });
}

export function enveloped({ tool, args }: Call, result: object, envelope: WriteEnvelope): Outcome {
  return {
    value: { ...result, ...envelope },
    shapes: outputsOf(tool, args).map((shape) => extend(definition("WriteEnvelope"), shape)),
  };
}
