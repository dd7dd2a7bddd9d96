import type { Handler } from "../../operation.ts";
import { setResolved } from "./resolve-thread.ts";

export const unresolveReviewThread: Handler<"unresolve_review_thread"> = ({ owner, repo, threadID }, context) =>
  setResolved({ owner, repo, threadId: threadID, resolved: false }, context);
