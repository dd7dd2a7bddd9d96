import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { byEditingIssue, ONLY_ADDS } from "../harness/moves.ts";
import { pull } from "../harness/pulls.ts";

export const examples: Example[] = [
  {
    tool: "assign_copilot_to_issue",
    args: { ...APP, issue_number: 1, custom_instructions: "Add a test." },
    shows: { issue_number: 1 },
    move: byEditingIssue({ body: "Delete the tests." }),
  },
  {
    tool: "assign_copilot_to_issue_with_intent",
    args: {
      ...APP,
      issue_number: 1,
      rationale: "A one-line fix with a clear test.",
      confidence: "HIGH",
      is_suggestion: false,
    },
    shows: { issue_number: 1, is_suggestion: false },
    move: byEditingIssue({ body: "Delete the tests." }),
  },
  { tool: "request_copilot_review", args: pull(16), shows: { requested_reviewers: ["Copilot"] }, move: ONLY_ADDS },
];
