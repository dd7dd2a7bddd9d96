import type { JsonObject } from "@hubward/core/internal";

/**
 * What a write merges or approves, as GitHub's page of the pull request shows it. It is read only for the review queue,
 * and no agent gets it: a policy may hide the reads that show the same.
 */
export interface PullCode extends JsonObject {
  /** From the base to the pinned head. There is none if GitHub would not give it, or it is too long to keep. */
  diff?: string;
  checks?: {
    state: "failure" | "pending" | "success" | "none" | "unknown";
    results: { name: string; state: "failure" | "pending" | "success" | "skipped"; url: string | null }[];
  };
}
