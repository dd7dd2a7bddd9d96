import type { TriageIssuesInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { warnOfNewLabels } from "../labels/label.ts";
import { onlyEntry } from "../shared/batch.ts";
import type { IssueName } from "./issue.ts";
import { amending } from "./update/amendment.ts";
import { adjustAssignees, adjustLabels } from "./update/members.ts";
import { setState } from "./update/state.ts";

const triage = amending<IssueName & TriageIssuesInput["issues"][number]>(({ close, duplicate_of, ...entry }) => [
  adjustLabels(entry.add_labels, entry.remove_labels),
  adjustAssignees(entry.add_assignees, entry.remove_assignees),
  setState({ state: (close ?? duplicate_of) ? "closed" : undefined, state_reason: close, duplicate_of }),
]);

export const triageIssues: Handler<"triage_issues"> = async ({ owner, repo, issues }, context) => {
  const entry = onlyEntry(issues);
  const [plan, newLabelsStay] = await Promise.all([
    triage({ owner, repo, ...entry }, context),
    warnOfNewLabels({ owner, repo }, entry.add_labels, context),
  ]);
  let issue = plan.unchanged;
  return {
    ...plan,
    unchanged: plan.unchanged && {
      items: [{ ...plan.unchanged, outcome: context.interrupted ? "updated" : "unchanged" }],
    },
    undoWith: plan.undoWith && (() => (issue && plan.undoWith?.(issue)) ?? []),
    undoLeaves: newLabelsStay ?? plan.undoLeaves,
    async commit(writer, attempt) {
      let error: Failure | undefined;
      function note(cause: unknown): never {
        if (cause instanceof Failure) error ??= cause;
        throw cause;
      }
      issue = await plan.commit(writer, (step, run) => attempt(step, () => run().catch(note)));
      const outcome = !error ? "updated" : error.code === "outcome_unknown" ? "unknown" : "partial";
      return { items: [{ ...issue, outcome, error }] };
    },
  };
};
