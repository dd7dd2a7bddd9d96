import type { Handler } from "../../operation.ts";
import { updatePullRequest } from "./update_pull_request.ts";

export const requestPullRequestReviewers: Handler<"request_pull_request_reviewers"> = updatePullRequest;
