import type { Handler } from "../../operation.ts";
import { warnOfDropped } from "../shared/changes.ts";
import { toIssue } from "./issue.ts";

export const createIssue: Handler<"create_issue"> = async (
  { owner, repo, title, body, labels, assignees },
  { warn },
) => {
  const after = { title, body, labels, assignees };
  return {
    summary: "Open an issue",
    change: { after },
    async commit(writer) {
      const issue = toIssue(await writer.rest("POST /repos/{owner}/{repo}/issues", { owner, repo, ...after }));
      warnOfDropped({ labels, assignees }, issue, warn);
      return issue;
    },
  };
};
