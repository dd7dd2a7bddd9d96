import type { SecretScanningAlert } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
import { found } from "../shared/found.ts";

/** Keeps secrets out of this process. Older Enterprise Servers ignore it; there, the output schema drops them. */
export const HIDE_SECRET = { hide_secret: true };

export function toSecretAlert(alert: Schemas["secret-scanning-alert"]): Draft<SecretScanningAlert> {
  // For a secret outside a file, GitHub may give nothing but an API URL.
  const location = alert.first_location_detected;
  const first_location_detected = location && ("path" in location || "html_url" in location) ? location : undefined;
  return { ...alert, number: found(alert.number, "The alert"), first_location_detected };
}
