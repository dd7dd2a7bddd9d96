import type { Intent, IssueWriteInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { CloseIssueDocument, type CloseIssueInput, DuplicateOfDocument } from "../../../generated/graphql.ts";
import { revise } from "../../shared/changes.ts";
import { readIssue } from "../issue.ts";
import { WITH_INTENTS } from "../suggestions.ts";
import type { Amend, Amendment, Step, Subject } from "./amendment.ts";
import { hasIntent, withIntents } from "./intent.ts";

type Wanted = Pick<IssueWriteInput, "state" | "state_reason" | "duplicate_of"> & Intent;

const REASONS = { completed: "COMPLETED", not_planned: "NOT_PLANNED", duplicate: "DUPLICATE" } as const;

export function setState(wanted: Wanted): Amend {
  const { state, state_reason, duplicate_of, is_suggestion } = wanted;
  if (duplicate_of !== undefined && (state !== "closed" || (state_reason ?? "duplicate") !== "duplicate"))
    throw invalidArguments("`duplicate_of` goes only with closing an issue as a duplicate");
  if (is_suggestion && state !== "closed")
    throw invalidArguments("GitHub takes suggestions to close an issue, but not to reopen one");
  return (subject) => {
    const { issue, warn } = subject;
    if (state !== undefined && issue.pull_request)
      throw invalidArguments(`#${issue.number} is a pull request, not an issue`, "Check the number with the user.");
    if (state === "closed") return close(wanted, subject);
    if (state_reason ?? hasIntent(wanted)) warn("Ignored: the reason, which GitHub takes only when closing.");
    return state && { ...revise(issue, { state }), patch: { state }, verb: "Reopen" };
  };
}

async function close(wanted: Wanted, subject: Subject): Promise<Amendment> {
  const { name, issue, github, warn } = subject;
  const { duplicate_of, rationale, confidence, is_suggestion } = wanted;
  if (duplicate_of === issue.number) throw invalidArguments("An issue cannot be a duplicate of itself");
  const original =
    duplicate_of === undefined ? undefined : await readIssue({ ...name, issue_number: duplicate_of }, github);
  const isOpen = issue.state === "open";
  const state_reason = wanted.state_reason ?? (original ? "duplicate" : isOpen ? "completed" : undefined);
  const amendment = { ...revise(issue, { state: "closed", state_reason, duplicate_of }), verb: "Close" };
  if (amendment.isEmpty) return amendment;
  const { total = 0, completed = 0 } = issue.sub_issues_summary ?? {};
  if (isOpen && total > completed) warn(`Sub-issues of #${issue.number} that are still open: ${total - completed}.`);
  if (original && (await isMarkedAsDuplicate(original.node_id, subject))) return { ...amendment, isEmpty: true };
  if (isOpen && !hasIntent(wanted))
    return { ...amendment, patch: { state: "closed", state_reason, duplicate_issue_id: original?.id } };

  // REST ignores a new reason for an issue that is closed already, and describes no intent for closing.
  const step = closing({
    issueId: issue.node_id,
    stateReason: state_reason && REASONS[state_reason],
    duplicateIssueId: original?.node_id,
    rationale,
    confidence,
    isSuggestion: is_suggestion,
  });
  return withIntents({ ...amendment, steps: [step], expected: { state_reason } }, "Close", [["closing", wanted]], warn);
}

/** Only GraphQL shows of which issue one is a duplicate, so this is asked only after an interruption. */
async function isMarkedAsDuplicate(originalId: string, { issue, github, interrupted }: Subject): Promise<boolean> {
  if (!interrupted || issue.state_reason !== "duplicate") return false;
  const { node } = await github.graphql(DuplicateOfDocument, { id: issue.node_id });
  return node !== null && "duplicateOf" in node && node.duplicateOf?.id === originalId;
}

function closing(input: CloseIssueInput): Step {
  return {
    name: "close",
    async run(writer) {
      const issue = (await writer.graphql(CloseIssueDocument, { input }, WITH_INTENTS)).closeIssue?.issue;
      return issue
        ? {
            state: issue.state.toLowerCase(),
            state_reason: issue.stateReason?.toLowerCase(),
            closed_at: issue.closedAt,
          }
        : {};
    },
  };
}
