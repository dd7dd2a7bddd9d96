import type { Intent, IssueWriteInput } from "@hubward/core";
import { invalidArguments, type JsonObject, mapValues } from "@hubward/core/internal";
import { CloseIssueDocument, type CloseIssueInput, DuplicateOfDocument } from "../../../generated/graphql.ts";
import { pinOf, revise } from "../../shared/changes.ts";
import { ifAvailable } from "../../shared/found.ts";
import { readIssue, repositoryNameOf } from "../issue.ts";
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
  return async (subject) => {
    const { issue, warn } = subject;
    if (state !== undefined && issue.pull_request)
      throw invalidArguments(`#${issue.number} is a pull request, not an issue`, "Check the number with the user.");
    if (state === "closed") return close(wanted, subject);
    if (state_reason ?? hasIntent(wanted)) warn("Ignored: the reason, which GitHub takes only when closing.");
    return state && reopen(subject);
  };
}

async function reopen(subject: Subject): Promise<Amendment> {
  const { issue } = subject;
  const revision = revise(issue, { state: "open" });
  return {
    ...revision,
    // Reopening wipes the reason too.
    pins: { ...revision.pins, state_reason: pinOf(issue.state_reason) },
    patch: { state: "open" },
    verb: "Reopen",
    ...(issue.state === "closed" && (await restoring({ state: "open" }, subject))),
  };
}

/** The way back to the issue's present state, from the one that is `left`. */
async function restoring(left: JsonObject, subject: Subject): Promise<Pick<Amendment, "restore" | "undoLeaves">> {
  const { issue, warn } = subject;
  const expects = mapValues(left, pinOf);
  if (issue.state === "open") return { restore: () => ({ args: { state: "open" }, expects }) };
  const reason = issue.state_reason;
  const state_reason = reason === "not_planned" || reason === "duplicate" ? reason : "completed";
  const original = await ifAvailable("Which issue it duplicates", readOriginal(subject), warn);
  const isElsewhere = original && original.repository.nameWithOwner !== repositoryNameOf(issue);
  const duplicate_of = isElsewhere ? undefined : original?.number;
  return {
    restore: () => ({ args: { state: "closed", state_reason, duplicate_of }, expects }),
    undoLeaves: isElsewhere
      ? "It is not linked again to the issue in another repository that it duplicates."
      : undefined,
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
  const revision = revise(issue, { state: "closed", state_reason, duplicate_of });
  if (revision.isEmpty) return revision;
  const { total = 0, completed = 0 } = issue.sub_issues_summary ?? {};
  if (isOpen && total > completed) warn(`Sub-issues of #${issue.number} that are still open: ${total - completed}.`);
  if (original && subject.interrupted && (await readOriginal(subject))?.id === original.node_id)
    return { ...revision, isEmpty: true };
  const wayBack = is_suggestion ? {} : await restoring({ state: "closed", state_reason }, subject);
  const amendment = { ...revision, ...wayBack, verb: "Close" };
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

interface Original {
  id: string;
  number: number;
  repository: { nameWithOwner: string };
}

/** Only GraphQL shows of which issue one is a duplicate. */
async function readOriginal({ issue, github }: Subject): Promise<Original | undefined> {
  if (issue.state_reason !== "duplicate") return undefined;
  const { node } = await github.graphql(DuplicateOfDocument, { id: issue.node_id });
  return node && "duplicateOf" in node ? (node.duplicateOf ?? undefined) : undefined;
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
