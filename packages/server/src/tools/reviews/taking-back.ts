import type { ReviewSummary } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { Plan } from "../../operation.ts";
import { type Pull, type PullName, pullNamed } from "../pull-requests/pull-request.ts";
import { inverse } from "../shared/inverse.ts";
import { asStored } from "../shared/reversal.ts";
import { pendingPins, type Verdict } from "./review.ts";

/** A verdict ends the request for it, so a plan's baseline says whether there was one. */
export function requestBaseline({ requested_reviewers }: Pull, reviewer: string | undefined): JsonObject {
  return { requested: requested_reviewers?.find(({ login }) => login === reviewer)?.login };
}

/** The way back from a review: a pending one is deleted, and a verdict is withdrawn. */
export function takingBack(
  input: PullName & Verdict,
  { requested }: JsonObject,
): Pick<Plan<ReviewSummary>, "undoWith" | "undoLeaves" | "irreversible"> {
  const name = pullNamed(input);
  if (input.event === "COMMENT") return { irreversible: "GitHub cannot delete a review once it is submitted." };
  if (input.event) {
    return {
      undoWith: ({ id }) => [
        inverse("withdraw_review", { ...name, review_id: id }),
        ...(typeof requested === "string" ? [inverse("update_pull_request", { ...name, reviewers: [requested] })] : []),
      ],
      undoLeaves: "The verdict is dismissed, but the review and its comments stay, and notifications have gone out.",
    };
  }
  return {
    undoWith(review) {
      const { body } = asStored({ body: input.body ?? "" }, review);
      const expects = pendingPins(name, { id: review.id, body }, []);
      return [inverse("pull_request_review_write", { method: "delete_pending", ...name }, expects)];
    },
  };
}
