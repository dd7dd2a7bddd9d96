import type { AssignCopilotToIssueInput, CopilotAssignment } from "@hubward/core";
import { Failure, invalidArguments, type RepositoryName, resource } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { AssignableActorsDocument, AssignCopilotDocument, type AssigneeUpdateInput } from "../../generated/graphql.ts";
import type { Write } from "../../operation.ts";
import { issueNamed, readIssue, targetOf } from "../issues/issue.ts";
import { SUGGESTION_STAYS, traceSuggestion } from "../issues/suggestions.ts";
import { fingerprint } from "../shared/changes.ts";
import { found } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { connectionList } from "../shared/lists.ts";
import { landed } from "../shared/recovery.ts";

interface Assignment extends AssignCopilotToIssueInput {
  /** Why Copilot was chosen, and whether a person must still agree on GitHub. */
  intent?: Omit<AssigneeUpdateInput, "actorId">;
}

const AGENT = "copilot-swe-agent[bot]";
const WITH_AGENTS = { features: ["issues_copilot_assignment_api_support"] };
const STARTED = "Copilot opens a pull request shortly; the issue then lists it in `closed_by_pull_requests`.";
const SUGGESTED = "Copilot starts once a person accepts this on GitHub.";

export const assignCopilot: Write<Assignment, CopilotAssignment> = async (input, context) => {
  const { github, interrupted } = context;
  const { issue_number, base_ref, custom_instructions, intent } = input;
  const [issue, actorId] = await Promise.all([readIssue(input, github), findAgent(input, github)]);
  if (issue.pull_request)
    throw invalidArguments(`#${issue_number} is a pull request, not an issue`, "Check the number with the user.");

  const starts = !intent?.suggest;
  const place = { issue_number, issue_url: issue.html_url };
  const result = { ...place, is_suggestion: intent?.suggest, note: starts ? STARTED : SUGGESTED };
  const isAssigned = issue.assignees?.some(({ node_id }) => node_id === actorId);
  const suggestion = starts
    ? undefined
    : await traceSuggestion(issue, { kind: "Assignee", rationale: intent?.rationale ?? undefined }, context);
  if (interrupted && (isAssigned || suggestion?.isMade)) return landed(result);
  return {
    summary: `${starts ? "Assign" : "Suggest assigning"} Copilot to issue #${issue_number}`,
    // The issue's text becomes the agent's instructions, so it is shown and pinned.
    target: { ...targetOf(issue), body: issue.body },
    change: { after: { assignee: "Copilot", ...intent, ...(starts && { base_ref, custom_instructions }) } },
    pins: { [resource.issue(issue.number)]: { issue: fingerprint([issue.title, issue.body]) } },
    baseline: suggestion?.baseline,
    unchanged: isAssigned ? { ...place, note: "Copilot was assigned before, and got no new instructions." } : undefined,
    undo: [inverse("issue_write", { method: "update", ...issueNamed(input), remove_assignees: ["Copilot"] })],
    irreversible: starts ? undefined : SUGGESTION_STAYS,
    async commit(writer) {
      // Adding, unlike updating the issue, cannot drop an assignee who came meanwhile.
      const request = {
        assignableId: issue.node_id,
        ...(intent ? { assignees: [{ actorId, ...intent }] } : { assigneeIds: [actorId] }),
        ...(starts && { agentAssignment: { baseRef: base_ref, customInstructions: custom_instructions } }),
      };
      await writer.graphql(AssignCopilotDocument, { input: request }, WITH_AGENTS);
      return result;
    },
  };
};

async function findAgent({ owner, repo }: RepositoryName, github: Reader, after?: string): Promise<string> {
  const { repository } = await github.graphql(AssignableActorsDocument, { owner, repo, after });
  const { items, more } = connectionList(found(repository, `${owner}/${repo}`).suggestedActors);
  for (const actor of items) if (actor.__typename === "Bot" && actor.login === AGENT) return actor.id;
  if (more) return findAgent({ owner, repo }, github, more.position?.after);
  throw new Failure("forbidden", `Copilot cannot be assigned in ${owner}/${repo}.`, {
    hint: "Its coding agent must be enabled for the user and the repository, and the token must be a user's.",
  });
}
