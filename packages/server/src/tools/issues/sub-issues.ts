import type { IssueSummary, SubIssueWriteInput } from "@hubward/core";
import { Failure, invalidArguments } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Write } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { landed } from "../shared/recovery.ts";
import { type IssueName, issueNamed, readIssue, relatedOf, relatedResource, targetOf, toIssue } from "./issue.ts";

type Operation = Write<Omit<SubIssueWriteInput, "method">, IssueSummary>;
type RawIssue = Schemas["issue"];

const IDS = "An id is not a number: `issue_read` gives both.";

export const attachSubIssue: Operation = async (input, { github, warn }) => {
  const { owner, repo, sub_issue_id, replace_parent } = input;
  // GitHub cannot look an issue up by id, but the one being attached is nearly always recent.
  const [{ parent, children }, recent] = await Promise.all([
    readFamily(input, github),
    github.all("GET /repos/{owner}/{repo}/issues", { owner, repo, state: "all", sort: "updated" }, { limit: 100 }),
  ]);
  if (sub_issue_id === parent.id) throw invalidArguments("An issue cannot be its own sub-issue");
  const child = [...children, ...recent].find(({ id }) => id === sub_issue_id);
  const isAttached = children.some(({ id }) => id === sub_issue_id);
  if (!child)
    warn(`The id ${sub_issue_id} is of no recent issue of this repository, so no preview can show it. ${IDS}`);
  if (child?.parent_issue_url && !isAttached && !replace_parent) {
    throw new Failure("conflict", `Issue #${child.number} has another parent.`, {
      hint: "To move it here, add `replace_parent: true`.",
    });
  }
  return {
    summary: `Add a sub-issue to issue #${parent.number}`,
    target: targetOf(parent),
    related: child && [relatedOf(child)],
    unknownIssueId: child ? undefined : sub_issue_id,
    change: { after: { sub_issue_id, replace_parent } },
    // The issue must not be taken from a parent that it got after the preview.
    pins:
      child && replace_parent
        ? { [relatedResource(child, parent)]: { parent: fingerprint(child.parent_issue_url ?? "") } }
        : undefined,
    unchanged: isAttached ? toIssue(parent) : undefined,
    commit: (writer) =>
      writer
        .rest("POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues", {
          ...issueNamed(input),
          sub_issue_id,
          replace_parent,
        })
        .then(toIssue),
  };
};

export const detachSubIssue: Operation = async ({ sub_issue_id, ...name }, { github, interrupted }) => {
  const { parent, children } = await readFamily(name, github);
  if (interrupted && !children.some(({ id }) => id === sub_issue_id)) return landed(toIssue(parent));
  return {
    summary: `Remove a sub-issue from issue #${parent.number}`,
    target: targetOf(parent),
    related: [relatedOf(childWith(sub_issue_id, children))],
    change: { before: { sub_issue_id }, after: { sub_issue_id: null } },
    commit: (writer) =>
      writer
        .rest("DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue", { ...issueNamed(name), sub_issue_id })
        .then(toIssue),
  };
};

export const moveSubIssue: Operation = async ({ sub_issue_id, after_id, before_id, ...name }, { github }) => {
  const { parent, children } = await readFamily(name, github);
  const [child, neighbour] = [childWith(sub_issue_id, children), childWith(after_id ?? before_id, children)];
  if (child === neighbour) throw invalidArguments("A sub-issue cannot be placed next to itself");
  const isInPlace = children.indexOf(child) - children.indexOf(neighbour) === (after_id ? 1 : -1);
  const move = { sub_issue_id, after_id, before_id };
  return {
    summary: `Move #${child.number} ${after_id ? "after" : "before"} #${neighbour.number} among the sub-issues of #${parent.number}`,
    target: targetOf(parent),
    related: [child, neighbour].map(relatedOf),
    change: { after: move },
    unchanged: isInPlace ? toIssue(parent) : undefined,
    commit: (writer) =>
      writer
        .rest("PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority", { ...issueNamed(name), ...move })
        .then(toIssue),
  };
};

async function readFamily(name: IssueName, github: Reader): Promise<{ parent: RawIssue; children: RawIssue[] }> {
  const [parent, children] = await Promise.all([
    readIssue(name, github),
    github.all("GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues", issueNamed(name)),
  ]);
  return { parent, children };
}

function childWith(id: number | undefined, children: RawIssue[]): RawIssue {
  const child = children.find((candidate) => candidate.id === id);
  if (child) return child;
  throw new Failure("not_found", `No sub-issue of this issue has the id ${id}.`, { hint: IDS });
}
