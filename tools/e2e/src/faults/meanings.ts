import type { FailureCode } from "@hubward/core/internal";

/** A refusal that says something particular on one route, by GitHub's descriptions. */
interface Meaning {
  request: RegExp;
  statuses: number[];
  /** The code that it may get instead of the usual one, or `answer` where the call may succeed. */
  gives: (FailureCode | "answer")[];
}

const MEANINGS: Meaning[] = [
  // The repository is empty.
  {
    request: /^GET .*\/(commits|commits\/\{ref\}|git\/ref\/\{ref\})$/,
    statuses: [409],
    gives: ["not_found", "answer"],
  },
  // No commit has that name.
  { request: /^GET .*\/commits\/\{ref\}$/, statuses: [422], gives: ["not_found"] },
  // There is none, and that is what was asked.
  { request: /^GET .*\/(parent|subscription|starred\/.+)$/, statuses: [404], gives: ["answer"] },
  // The head has moved.
  { request: /^PUT .*\/merge$/, statuses: [409], gives: ["stale"] },
  // Copilot may not review here.
  { request: /^POST .*\/requested_reviewers$/, statuses: [404, 422], gives: ["forbidden"] },
];

export function meaningsOf(request: string, status: number | undefined): string[] {
  return MEANINGS.filter((one) => one.request.test(request) && one.statuses.includes(status ?? 0)).flatMap(
    ({ gives }) => gives,
  );
}

/** A gap that GitHub leaves only when it has not written, so that emptying it after a write would be a lie. */
export const MEANS_REFUSED: RegExp = /\.addPullRequestReviewThread\.thread$/;
