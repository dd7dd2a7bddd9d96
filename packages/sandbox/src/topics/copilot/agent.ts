import type { AgentAssignmentInput } from "@octokit/graphql-schema";
import { nodeOf } from "../../graphql/resolvers.ts";
import { authorize } from "../../world/access.ts";
import { forbidden, unprocessable } from "../../world/refusal.ts";
import { fullName, type Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { signature } from "../git/authors.ts";
import { commitChanges } from "../git/commit.ts";
import { BRANCHES, push, tipOf } from "../git/refs.ts";
import type { Edit } from "../issues/edit.ts";
import type { Issue } from "../issues/issue.ts";
import { openPull } from "../pulls/pull.ts";
import { COPILOT_AGENT } from "./bots.ts";

/**
 * If an edit newly assigns the coding agent, checks its assignment and returns its first step, to take once the edit
 * is made: it opens a draft pull request that has no changes yet. It does no more than that.
 */
export function planAgentWork(
  session: Session,
  issue: Issue,
  { assignees }: Edit,
  assignment: AgentAssignmentInput | null | undefined,
): (() => void) | undefined {
  const agent = assignees?.find(({ login }) => login === COPILOT_AGENT);
  if (!agent || issue.pull || issue.assignees.includes(agent)) return undefined;
  const { targetRepositoryId, baseRef, customInstructions } = assignment ?? {};
  const repository = nodeOf<Repository>(session, targetRepositoryId ?? issue.repository.nodeId, "Repository");
  authorize(session, repository, "write", () => forbidden("Assigning Copilot needs push access"));
  const base = baseRef || repository.defaultBranch;
  const parent = tipOf(repository, base);
  if (parent === undefined) throw unprocessable(`The base branch ${base} does not exist`);

  return () => {
    const asAgent = { ...session, viewer: agent };
    const commit = commitChanges(repository, {
      parent,
      changes: new Map(),
      message: "Initial plan",
      author: signature(asAgent),
    });
    const head = { repository, name: `copilot/fix-${issue.number}-${repository.refs.size}` };
    push(asAgent, repository, BRANCHES + head.name, commit.sha);
    const body = [customInstructions || [], `Fixes ${fullName(issue.repository)}#${issue.number}`].flat().join("\n\n");
    openPull(asAgent, repository, { title: `[WIP] ${issue.title}`.slice(0, 256), body, head, base, draft: true });
  };
}
