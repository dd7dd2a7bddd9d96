import { findCredentials, formsOf, type FoundCredential, redactJson } from "@hubward/core/internal";
import type { Incoming } from "../call/call.ts";

/** What one caller must not be shown. Under `--no-redact` it finds nothing. */
export interface Redactor {
  find: (text: string) => FoundCredential[];
  /** A text, or every string of a JSON value. Redact before cutting: half a credential cannot be recognised. */
  redact: <Value>(value: Value) => Value;
  /** What is hidden whatever its shape, in each form in which it is. */
  secrets: string[];
}

export function createRedactor({ settings, caller }: Pick<Incoming, "settings" | "caller">): Redactor {
  if (!settings.redact) return { find: () => [], redact: (value) => value, secrets: [] };
  const secrets = [...new Set([caller.token ?? "", ...settings.secrets])];
  return {
    find: (text) => findCredentials(text, secrets),
    redact: (value) => redactJson(value, secrets),
    get secrets() {
      return secrets.flatMap(formsOf);
    },
  };
}
