import type { Writer } from "@hubward/github";
import { pullParams, type PullName } from "../pull-requests/pull-request.ts";
import { isSameText } from "../shared/changes.ts";
import type { ReviewComment } from "./anchors.ts";
import { isOnFile } from "./placing.ts";
import type { RawReview, Verdict } from "./review.ts";
import { addThread } from "./threads.ts";

const REVIEWS = "POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews";

interface WholeReview extends PullName, Verdict {
  commit_id: string;
  comments: ReviewComment[];
}

type Written = Pick<ReviewComment, "path" | "body">;

/** What an interrupted attempt has left. */
export interface Begun {
  review: RawReview;
  written: Written[];
}

/** One request, unless a comment is on a whole file: GitHub takes those only one by one, into a pending review. */
export async function sendReview(whole: WholeReview, begun: Begun | undefined, writer: Writer): Promise<RawReview> {
  const { event, body, commit_id, comments } = whole;
  const pull = pullParams(whole);
  const onLines = comments.filter((comment) => !isOnFile(comment));
  const start = {
    ...pull,
    commit_id,
    body,
    comments: onLines.map(({ startLine, startSide, ...rest }) => ({
      ...rest,
      start_line: startLine,
      start_side: startSide,
    })),
  };
  if (onLines.length === comments.length) return writer.rest(REVIEWS, { ...start, event });

  const pending = begun?.review ?? (await writer.rest(REVIEWS, start));
  const left = missingFrom(begun?.written ?? [], comments).filter(isOnFile);
  for (const comment of left) await addThread(pending, comment, writer);
  return event
    ? writer.rest(`${REVIEWS}/{review_id}/events`, { ...pull, review_id: pending.id, event, body })
    : pending;
}

/** Each written comment stands for one wanted one, and those on lines were sent first. */
export function missingFrom<Comment extends ReviewComment>(written: Written[], wanted: Comment[]): Comment[] {
  const spare = [...written];
  return wanted
    .toSorted((a, b) => Number(isOnFile(a)) - Number(isOnFile(b)))
    .filter(({ path, body }) => {
      const index = spare.findIndex((row) => row.path === path && isSameText(row.body, body));
      if (index >= 0) spare.splice(index, 1);
      return index < 0;
    });
}
