import type { Handler } from "../../operation.ts";
import { updatePullRequest } from "./update_pull_request.ts";

export const updatePullRequestState: Handler<"update_pull_request_state"> = updatePullRequest;
