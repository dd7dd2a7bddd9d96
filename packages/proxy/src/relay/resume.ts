import { Failure } from "@hubward/core/internal";
import { describeFault } from "@hubward/core/formats";
import type { Tool, ToolCall } from "@hubward/mcp";
import { argumentRejected } from "../decision/call.ts";
import { findUnknownArguments } from "../decision/unknown-arguments.ts";
import { isVisible, type Policy } from "../policy/policy.ts";
import type { Approval } from "../records/index.ts";
import type { Context } from "./context.ts";

export const RESUME_APPROVAL: Tool = {
  name: "resume_approval",
  title: "Resume a reviewed call",
  description:
    "Run a call that was answered with review_required, once a person has approved it. Until then, says whether it is pending or denied.",
  inputSchema: { type: "object", properties: { approval_id: { type: "string" } }, required: ["approval_id"] },
  annotations: { readOnlyHint: false },
};

export function hasReviews({ mode, rules, settings }: Policy): boolean {
  const reviews = rules.some(
    (rule) => isVisible(rule) && [rule.policy_input_mode, rule.otherwise].includes("review_required"),
  );
  return mode !== "observe" && (reviews || settings.flow?.policy_input_mode === "review_required");
}

/** The approved call that `request` asks to run, if it is one of `resume_approval`. Throws for one that cannot run. */
export async function approvalToResume(
  { records, caller, server, policy }: Context,
  request: ToolCall,
): Promise<Approval | undefined> {
  if (request.name !== RESUME_APPROVAL.name || policy.mode === "observe") return undefined;
  // Ignoring a `confirm: false` here would turn a dry run into the write.
  const unknown = findUnknownArguments(RESUME_APPROVAL.inputSchema, request.arguments);
  if (unknown.length > 0) throw argumentRejected(unknown.map(describeFault), "Give only `approval_id`.");
  const approval = await records.approvals.get(String(request.arguments.approval_id));
  if (approval?.caller !== caller || approval.server !== server) {
    throw new Failure("not_found", "You have no approval with this id.", {
      hint: "Give the `approval_id` of a review_required error.",
    });
  }
  if (approval.state === "pending" || approval.state === "approved" || approval.state === "denied") return approval;
  throw notApproved(approval);
}

/** What the agent is told of an approval under which its call cannot run now. */
export function notApproved({ id, state, expires_at, reason, review }: Approval): Failure {
  const details = { approval_id: id, state };
  switch (state) {
    case "pending":
      return new Failure("review_required", `${reason} It is waiting for a person, and has not run.`, {
        hint: `Tell the user that approval ${id} is waiting. Once it is approved, call ${RESUME_APPROVAL.name}, or repeat this call unchanged.`,
        details: { ...details, expires_at },
      });
    case "denied":
      return reviewDenied(`A reviewer denied this call${review?.reason ? `: ${review.reason}` : "."}`, {
        ...details,
        reason: review?.reason,
      });
    case "expired":
    case "withdrawn":
      return new Failure(
        "stale",
        `Approval ${id} ${state === "expired" ? "has expired" : "was for a target that has changed since"}. Nothing was written.`,
        {
          hint: "Read the target again. If the call is still wanted, make it again for a new review.",
          details,
        },
      );
    default:
      return new Failure("conflict", `Approval ${id} has been used, and works only once.`, {
        hint: "The call was sent then. Read its target to see what came of it.",
        details,
      });
  }
}

export function reviewDenied(message: string, details?: Record<string, unknown>): Failure {
  return new Failure("review_denied", message, {
    hint: "Tell the user. Do not try again, or another way, unless they ask.",
    details,
  });
}
