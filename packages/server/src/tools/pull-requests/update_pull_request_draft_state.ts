import type { Handler } from "../../operation.ts";
import { updatePullRequest } from "./update_pull_request.ts";

export const updatePullRequestDraftState: Handler<"update_pull_request_draft_state"> = updatePullRequest;
