import type { CodeScanningAlert } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";

export function toCodeAlert(alert: Schemas["code-scanning-alert-items"]): Draft<CodeScanningAlert> {
  const instance = alert.most_recent_instance;
  const classifications = instance.classifications?.filter((kind) => kind !== null);
  return { ...alert, most_recent_instance: { ...instance, classifications } };
}
