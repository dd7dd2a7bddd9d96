import type { IssueSummary, SubIssueWriteInput } from "@hubward/core";
import { Failure, invalidArguments } from "@hubward/core/internal";
import type { Reader, Schemas, Writer } from "@hubward/github";
import type { Pins, Plan, Write } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { landed } from "../shared/recovery.ts";
import { type IssueName, issueNamed, readIssue, relatedOf, relatedResource, targetOf, toIssue } from "./issue.ts";

type Operation = Write<Omit<SubIssueWriteInput, "method">, IssueSummary>;
type RawIssue = Schemas["issue"];
type Place = Pick<SubIssueWriteInput, "after_id" | "before_id">;

const SUB_ISSUES = "/repos/{owner}/{repo}/issues/{issue_number}/sub_issues";
const IDS = "An id is not a number: `issue_read` gives both.";

export const attachSubIssue: Operation = async (input, { github, warn, interrupted }) => {
  const { owner, repo, sub_issue_id, replace_parent, after_id, before_id } = input;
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
  const neighbour = children.find(({ id }) => id !== sub_issue_id && id === (after_id ?? before_id));
  if (!neighbour && (after_id ?? before_id)) warn("Its neighbour is no sub-issue of this issue, so it goes last.");
  const place = neighbour && (after_id ? { after_id } : { before_id });
  const isInPlace = !place || (isAttached && isPlaced(sub_issue_id, place, children));
  const resumes = interrupted !== undefined && isAttached && !isInPlace;
  const move = (writer: Writer): Promise<unknown> =>
    writer.rest(`PATCH ${SUB_ISSUES}/priority`, { ...issueNamed(input), sub_issue_id, ...place });
  return {
    summary: `Add a sub-issue to issue #${parent.number}`,
    target: targetOf(parent),
    related: child && [relatedOf(child)],
    unknownIssueId: child ? undefined : sub_issue_id,
    change: { after: { sub_issue_id, replace_parent, ...place } },
    // The issue must not be taken from a parent that it got after the preview.
    pins:
      child && replace_parent
        ? { [relatedResource(child, parent)]: { parent: fingerprint(child.parent_issue_url ?? "") } }
        : undefined,
    unchanged: isAttached && !resumes ? toIssue(parent) : undefined,
    resumes,
    ...(!isAttached && (await returning(child, parent, input, github))),
    async commit(writer, attempt) {
      const request = { ...issueNamed(input), sub_issue_id, replace_parent };
      const updated = resumes ? parent : await writer.rest(`POST ${SUB_ISSUES}`, request);
      if (!isInPlace) await attempt("put it in its place", () => move(writer));
      return toIssue(updated);
    },
  };
};

/** The way back from attaching `child` to `parent`: to no parent, or to its place under the one that it has now. */
async function returning(
  child: RawIssue | undefined,
  parent: RawIssue,
  { sub_issue_id, replace_parent, ...input }: Parameters<Operation>[0],
  github: Reader,
): Promise<Pick<Plan<object>, "undo" | "irreversible">> {
  const former = child?.parent_issue_url;
  if (!former && (child || !replace_parent))
    return { undo: [inverse("sub_issue_write", { method: "remove", ...issueNamed(input), sub_issue_id })] };
  if (!child || !former?.startsWith(`${parent.repository_url}/issues/`))
    return { irreversible: "The parent that it has now is unknown, or in another repository." };
  const name = { ...issueNamed(input), issue_number: Number(former.split("/").at(-1)) };
  const place = placeOf(sub_issue_id, await github.all(`GET ${SUB_ISSUES}`, name));
  const expects = { [relatedResource(child, parent)]: { parent: fingerprint(parent.url) } };
  return {
    undo: [inverse("sub_issue_write", { method: "add", ...name, sub_issue_id, replace_parent, ...place }, expects)],
  };
}

export const detachSubIssue: Operation = async ({ sub_issue_id, ...name }, { github, interrupted }) => {
  const { parent, children } = await readFamily(name, github);
  if (interrupted && !children.some(({ id }) => id === sub_issue_id)) return landed(toIssue(parent));
  return {
    summary: `Remove a sub-issue from issue #${parent.number}`,
    target: targetOf(parent),
    related: [relatedOf(childWith(sub_issue_id, children))],
    change: { before: { sub_issue_id }, after: { sub_issue_id: null } },
    undo: [
      inverse("sub_issue_write", {
        method: "add",
        ...issueNamed(name),
        sub_issue_id,
        ...placeOf(sub_issue_id, children),
      }),
    ],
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
  const move = { sub_issue_id, after_id, before_id };
  const others = children.filter((other) => other !== child);
  const followsNow = children[children.indexOf(child) - 1];
  const followsThen = after_id ? neighbour : others[others.indexOf(neighbour) - 1];
  const pinned = (follows: RawIssue | undefined): Pins => ({
    [relatedResource(child, parent)]: { follows: follows?.id ?? "none" },
  });
  const back = { ...issueNamed(name), sub_issue_id, ...placeOf(sub_issue_id, children) };
  return {
    summary: `Move #${child.number} ${after_id ? "after" : "before"} #${neighbour.number} among the sub-issues of #${parent.number}`,
    target: targetOf(parent),
    related: [child, neighbour].map(relatedOf),
    change: { after: move },
    pins: pinned(followsNow),
    unchanged: isPlaced(sub_issue_id, move, children) ? toIssue(parent) : undefined,
    undo: [inverse("sub_issue_write", { method: "reprioritize", ...back }, pinned(followsThen))],
    commit: (writer) => writer.rest(`PATCH ${SUB_ISSUES}/priority`, { ...issueNamed(name), ...move }).then(toIssue),
  };
};

/** Where a sub-issue is, by a neighbour. */
function placeOf(id: number, children: RawIssue[]): Place {
  const index = children.findIndex((child) => child.id === id);
  return index > 0 ? { after_id: children[index - 1]?.id } : { before_id: children[1]?.id };
}

function isPlaced(id: number, { after_id, before_id }: Place, children: RawIssue[]): boolean {
  const index = children.findIndex((child) => child.id === id);
  return after_id ? children[index - 1]?.id === after_id : children[index + 1]?.id === before_id;
}

async function readFamily(name: IssueName, github: Reader): Promise<{ parent: RawIssue; children: RawIssue[] }> {
  const [parent, children] = await Promise.all([
    readIssue(name, github),
    github.all(`GET ${SUB_ISSUES}`, issueNamed(name)),
  ]);
  return { parent, children };
}

function childWith(id: number | undefined, children: RawIssue[]): RawIssue {
  const child = children.find((candidate) => candidate.id === id);
  if (child) return child;
  throw new Failure("not_found", `No sub-issue of this issue has the id ${id}.`, { hint: IDS });
}
