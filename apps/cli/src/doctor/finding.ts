import { Failure, messageOf } from "@hubward/core/internal";

export interface Finding {
  status: "ok" | "warning" | "failed" | "skipped";
  message: string;
  /** How to mend it. Every warning and failure has one. */
  fix?: string;
}

export const ok = (message: string): Finding => ({ status: "ok", message });
export const skipped = (message: string): Finding => ({ status: "skipped", message });
export const warning = (message: string, fix: string): Finding => ({ status: "warning", message, fix });
export const failed = (message: string, fix: string): Finding => ({ status: "failed", message, fix });

/** An error from GitHub's client brings its own advice. */
export function failedBy(error: unknown, fix: string): Finding {
  return failed(messageOf(error), error instanceof Failure ? error.hint : fix);
}
