import type { Handler } from "../../operation.ts";
import { toPullRequest } from "./pull-request.ts";

export const getPullRequest: Handler<"get_pull_request"> = async ({ owner, repo, pullNumber }, { github, warn }) => {
  const pull = await github.rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", {
    owner,
    repo,
    pull_number: pullNumber,
  });
  if (pull.state === "open" && pull.mergeable === null)
    warn("GitHub is still working out whether this can be merged; ask again shortly.");
  return toPullRequest(pull);
};
