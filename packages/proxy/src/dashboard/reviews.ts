import type { Approvals, ApprovalSummary } from "@hubward/changes";
import { reportApproval, type ReportedApproval } from "../records/index.ts";

export type Review = ApprovalSummary & Pick<ReportedApproval, "result">;

/** Lists the queue. The page asks every second, so a call that was sent is read whole only when it has changed. */
export function reviewLister(approvals: Approvals): () => Promise<Review[]> {
  let known = new Map<string, Review>();

  async function withResult(summary: ApprovalSummary): Promise<Review> {
    if (summary.state !== "spent") return { ...summary, result: summary.state };
    const earlier = known.get(summary.id);
    if (earlier?.revision === summary.revision) return earlier;
    return { ...summary, result: reportApproval(await approvals.require(summary.id)).result };
  }

  return async () => {
    const reviews: Review[] = [];
    for (const summary of await approvals.summaries()) reviews.push(await withResult(summary));
    known = new Map(reviews.map((review) => [review.id, review]));
    return reviews;
  };
}
