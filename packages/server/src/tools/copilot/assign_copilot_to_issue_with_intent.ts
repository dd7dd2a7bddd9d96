import type { Handler } from "../../operation.ts";
import { assignCopilot } from "./assign-copilot.ts";

export const assignCopilotToIssueWithIntent: Handler<"assign_copilot_to_issue_with_intent"> = (
  { rationale, confidence, is_suggestion, ...input },
  context,
) => assignCopilot({ ...input, intent: { rationale: rationale.trim(), confidence, suggest: is_suggestion } }, context);
