import type { Handler } from "../../operation.ts";
import { setResolved } from "./resolve-thread.ts";

export const resolveReviewThread: Handler<"resolve_review_thread"> = ({ owner, repo, threadID }, context) =>
  setResolved({ owner, repo, threadId: threadID, resolved: true }, context);
