import type { Handler } from "../../operation.ts";
import { toLabel } from "../labels/label.ts";
import { ifExists } from "../shared/found.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { listComments } from "./comment.ts";
import { getIssue } from "./get_issue.ts";
import { issueNamed, readIssue, toIssueLink, toPlacedIssue } from "./issue.ts";

export const issueRead: Handler<"issue_read"> = {
  get: getIssue,
  get_comments: listComments,

  async get_sub_issues(input, { github, page }) {
    const children = await github.page(
      "GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues",
      issueNamed(input),
      page,
    );
    return mapList(listOf(children), toPlacedIssue);
  },

  async get_parent(input, { github }) {
    // An issue without a parent and one that does not exist give the same 404.
    const [parent] = await Promise.all([
      ifExists(github.rest("GET /repos/{owner}/{repo}/issues/{issue_number}/parent", issueNamed(input))),
      readIssue(input, github),
    ]);
    return { has_parent: parent !== undefined, parent: parent && toIssueLink(parent) };
  },

  async get_labels(input, { github, page }) {
    const labels = await github.page("GET /repos/{owner}/{repo}/issues/{issue_number}/labels", issueNamed(input), page);
    return mapList(listOf(labels), toLabel);
  },
};
