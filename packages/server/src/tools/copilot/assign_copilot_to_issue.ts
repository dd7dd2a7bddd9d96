import type { Handler } from "../../operation.ts";
import { assignCopilot } from "./assign-copilot.ts";

export const assignCopilotToIssue: Handler<"assign_copilot_to_issue"> = assignCopilot;
