import type { Handler } from "../../operation.ts";
import { updatePullRequest } from "./update_pull_request.ts";

export const updatePullRequestBody: Handler<"update_pull_request_body"> = updatePullRequest;
