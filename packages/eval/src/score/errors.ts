import { isObject, parseJson } from "@hubward/core/internal";
import type { TrialMessage } from "@hubward/core/formats";

export type ToolReply = Pick<TrialMessage, "text" | "isError">;

/** The code of an error in Hubward's form. Other servers' errors have none. */
export function errorCodeOf({ text, isError }: ToolReply): unknown {
  const body = isError ? parseJson(text) : undefined;
  return isObject(body) && isObject(body.error) ? body.error.code : undefined;
}
