import type { Change } from "@hubward/proxy/records";

/** How a set stands, in the words that the log uses too. */
export const STANDINGS: Record<Change["state"], [word: string, explanation: string]> = {
  proposed: ["proposed", "Nothing has been written."],
  approved: ["approved", "Nothing has been written yet. It runs when the agent asks again."],
  applying: ["sent", "It is running, or how it ended is not known yet."],
  applied: ["written", ""],
  partial: ["partly_written", "It has stopped before its end."],
  failed: ["failed", "Nothing was written."],
  unknown: ["unknown", "It was sent, and may have landed."],
  denied: ["denied", "Nothing was written."],
  expired: ["expired", "Nothing was written."],
  stale: ["withdrawn", "Nothing was written."],
  undone: ["undone", ""],
};
