import { type Approval, type Approvals, type ApprovalSummary } from "@hubward/changes";
import { isObject, truncate } from "@hubward/core/internal";
import { reportApproval, type ReportedApproval } from "../records/index.ts";

const EXCERPT_CHARACTERS = 120;
/** What a call says, in the arguments that GitHub's tools and most others use for it. */
const WORDS = ["title", "body", "message", "content", "text"];

/** A row of the queue. */
export interface Review
  extends ApprovalSummary, Pick<ReportedApproval, "result" | "place" | "server" | "approvals" | "could_leak"> {
  /** Tells it from others of its kind. */
  excerpt?: string;
}

/** Lists the queue. The page asks every second, so a call is read whole only when it has changed. */
export function reviewLister(approvals: Approvals): () => Promise<Review[]> {
  let known = new Map<string, Review>();

  async function toReview(summary: ApprovalSummary): Promise<Review> {
    const earlier = known.get(summary.id);
    // An expiry changes its state without a new revision.
    if (earlier?.revision === summary.revision && earlier.state === summary.state) return earlier;
    const whole = reportApproval(await approvals.require(summary.id));
    const { result, place, server, could_leak } = whole;
    return {
      ...summary,
      ...wordsOf(whole, summary.summary),
      result,
      place,
      server,
      approvals: whole.approvals,
      could_leak,
    };
  }

  return async () => {
    const reviews: Review[] = [];
    for (const summary of await approvals.summaries()) reviews.push(await toReview(summary));
    known = new Map(reviews.map((review) => [review.id, review]));
    return reviews;
  };
}

function wordsOf(approval: Approval, summary: string): Pick<Review, "summary" | "excerpt"> {
  const { tool, steps, preview, arguments: args } = approval;
  if (steps) {
    const excerpt = steps.length === 1 ? steps[0]?.summary : `${steps.length} steps`;
    return { summary: typeof args.title === "string" ? args.title : summary, excerpt };
  }
  const title = isObject(preview?.target) ? preview.target.title : undefined;
  const text = [...WORDS.map((name) => args[name]), title].find((value) => typeof value === "string" && value !== "");
  const excerpt = typeof text === "string" ? truncate(text, EXCERPT_CHARACTERS) : undefined;
  // Without a preview, the stored summary is the arguments.
  return preview ? { summary, excerpt } : { summary: tool, excerpt: excerpt ?? summary };
}
