import type { Handler } from "../../operation.ts";
import { readPull, toPullRequest } from "./pull-request.ts";

export const getPullRequest: Handler<"get_pull_request"> = async (input, { github, warn }) => {
  const pull = await readPull(input, github);
  if (pull.state === "open" && pull.mergeable === null)
    warn("GitHub is still working out whether this can be merged; ask again shortly.");
  return toPullRequest(pull);
};
