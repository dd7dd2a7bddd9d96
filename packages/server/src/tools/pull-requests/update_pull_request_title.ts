import type { Handler } from "../../operation.ts";
import { updatePullRequest } from "./update_pull_request.ts";

export const updatePullRequestTitle: Handler<"update_pull_request_title"> = updatePullRequest;
