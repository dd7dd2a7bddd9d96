import type { IssueDependencyWriteInput, IssueDependencyWriteAddOutput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Handler, Write } from "../../operation.ts";
import { inverse } from "../shared/inverse.ts";
import { issueNamed, readIssue, relatedOf, relatedResource, repositoryNameOf, targetOf, toIssueLink } from "./issue.ts";

const BLOCKERS = "/repos/{owner}/{repo}/issues/{issue_number}/dependencies/blocked_by";

export const issueDependencyWrite: Handler<"issue_dependency_write"> = {
  add: setDependency(true),
  remove: setDependency(false),
};

function setDependency(wanted: boolean): Write<IssueDependencyWriteInput, IssueDependencyWriteAddOutput> {
  return async (input, { github }) => {
    const { related_owner: owner = input.owner, related_repo: repo = input.repo, related_issue_number, type } = input;
    const relatedName = { owner, repo, issue_number: related_issue_number };
    // GitHub keeps a dependency on the issue that is blocked, so the write may land in the related repository.
    const blockedName = type === "blocked_by" ? issueNamed(input) : relatedName;
    const [issue, related, blockers] = await Promise.all([
      readIssue(input, github),
      readIssue(relatedName, github),
      github.all(`GET ${BLOCKERS}`, blockedName),
    ]);
    if (issue.id === related.id) throw invalidArguments("An issue cannot block itself");
    const [blocked, blocker] = type === "blocked_by" ? [issue, related] : [related, issue];
    const exists = blockers.some(({ id }) => id === blocker.id);
    const result = { blocked_issue: toIssueLink(blocked), blocking_issue: toIssueLink(blocker) };
    const reference = `${repositoryNameOf(related)}#${related.number}`;
    return {
      summary: `${wanted ? "Add a dependency to" : "Remove a dependency from"} issue #${issue.number}`,
      target: targetOf(issue),
      related: [relatedOf(related)],
      change: { before: { [type]: exists ? reference : undefined }, after: { [type]: wanted ? reference : null } },
      pins: { [relatedResource(related, issue)]: { related_id: related.id } },
      settledBy: `issue_dependency_read get_${type}`,
      unchanged: exists === wanted ? result : undefined,
      undo: [
        inverse("issue_dependency_write", {
          method: wanted ? "remove" : "add",
          ...issueNamed(input),
          type,
          related_owner: owner,
          related_repo: repo,
          related_issue_number,
        }),
      ],
      async commit(writer) {
        const params = { ...blockedName, issue_id: blocker.id };
        await (wanted ? writer.rest(`POST ${BLOCKERS}`, params) : writer.rest(`DELETE ${BLOCKERS}/{issue_id}`, params));
        return result;
      },
    };
  };
}
