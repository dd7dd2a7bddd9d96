import { findCredentials, type FoundCredential, redactJson } from "@hubward/core/internal";
import type { Incoming } from "../call/call.ts";

/** What one caller must not be shown. Under `--no-redact` it finds nothing. */
export interface Redactor {
  find: (text: string) => FoundCredential[];
  /** A text, or every string of a JSON value. Redact before cutting: half a credential cannot be recognised. */
  redact: <Value>(value: Value) => Value;
}

export function createRedactor({ settings, caller }: Pick<Incoming, "settings" | "caller">): Redactor {
  if (!settings.redact) return { find: () => [], redact: (value) => value };
  const secrets = [...new Set([caller.token ?? "", ...settings.secrets])];
  return { find: (text) => findCredentials(text, secrets), redact: (value) => redactJson(value, secrets) };
}
