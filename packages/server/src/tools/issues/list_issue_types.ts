import type { Handler } from "../../operation.ts";

export const listIssueTypes: Handler<"list_issue_types"> = async ({ owner, repo }, { github }) => {
  const types = await (repo === undefined
    ? github.rest("GET /orgs/{org}/issue-types", { org: owner })
    : github.rest("GET /repos/{owner}/{repo}/issue-types", { owner, repo }));
  return { items: types.filter((type) => type !== null) };
};
