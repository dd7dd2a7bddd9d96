import { paged } from "../../rest/paging.ts";
import { unpublishedRoute } from "../../rest/route.ts";
import { sortedBy } from "../../world/lists.ts";
import type { Topic } from "../../world/topic.ts";
import { type Issue, issuesOf } from "../issues/issue.ts";
import { issueUrls } from "../issues/render.ts";
import { issueOf } from "../issues/targets.ts";

const USUAL_THRESHOLD = 0.3;
const LIKELY = 0.6;

const similarIssues = unpublishedRoute(
  "GET /repos/{owner}/{repo}/issues/{issue_number}/semantically_similar",
  (call) => {
    const issue = issueOf(call);
    const candidates = [...issuesOf(issue.repository).values()]
      .filter((other) => other !== issue && !other.pull)
      .map((other) => ({ other, score: similarity(issue, other) }))
      .filter(({ score }) => score >= Number(call.query.threshold ?? USUAL_THRESHOLD));
    return paged(
      call,
      sortedBy(candidates, ({ score }) => -score),
      ({ other, score }) => ({
        issue: { number: other.number, title: other.title, state: other.state, html_url: issueUrls(other, call).web },
        score,
        confidence: score >= LIKELY ? "high" : "low",
        likely_duplicate: score >= LIKELY,
      }),
    );
  },
);

/** GitHub compares meanings. The sandbox only counts the share of words that two titles have in common. */
function similarity(a: Issue, b: Issue): number {
  const [ours, theirs] = [wordsOf(a), wordsOf(b)];
  const shared = [...ours].filter((word) => theirs.has(word)).length;
  return Math.round((200 * shared) / (ours.size + theirs.size || 1)) / 100;
}

function wordsOf({ title }: Issue): Set<string> {
  return new Set(title.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu));
}

export const duplicates: Topic = { routes: [similarIssues] };
