import {
  applyQuorums,
  type ChangeSet,
  isQueued,
  isUnsettled,
  isWaiting,
  type Journal,
  MAX_WAIT_SECONDS,
  MAY_WAIT,
  notApproved,
} from "@hubward/changes";
import { Failure } from "@hubward/core/internal";
import { describeFault } from "@hubward/core/formats";
import type { Tool, ToolCall } from "@hubward/mcp";
import { explainCall } from "../authoring/explain.ts";
import { argumentRejected } from "../decision/call.ts";
import { FORBIDDING } from "../decision/decide.ts";
import { flowMode } from "../decision/flow.ts";
import type { Surface } from "../decision/surface.ts";
import { findUnknownArguments } from "../decision/unknown-arguments.ts";
import { GATEWAY, ownNameIn } from "../gateway/names.ts";
import { isVisible, type Policy } from "../policy/policy.ts";
import type { Context } from "./context.ts";
import { quorumsUnder } from "./quorums.ts";

export const RESUME_APPROVAL: Tool = {
  name: "resume_approval",
  title: "Resume a reviewed call",
  description:
    "Run a call that was answered with review_required, once a person has approved it. Until then, says whether it is pending or denied.",
  inputSchema: {
    type: "object",
    properties: {
      approval_id: { type: "string" },
      wait_seconds: { type: "number", description: `How long to wait for the decision, up to ${MAX_WAIT_SECONDS}.` },
    },
    required: ["approval_id"],
  },
  annotations: { readOnlyHint: false },
};

/** Whether reviews are to be expected. Under any other policy a leak is rare, and its repeat does without one more tool. */
export function hasReviews(policy: Policy): boolean {
  const { mode, rules, settings } = policy;
  const reviews = rules.some(
    (rule) => isVisible(rule) && [rule.policy_input_mode, rule.otherwise].includes("review_required"),
  );
  const expectsLeaks = Boolean(
    settings.flow ?? settings.reviewers ?? rules.some(({ reads, writes }) => reads ?? writes),
  );
  return mode !== "observe" && (reviews || (expectsLeaks && flowMode(policy) === "review_required"));
}

/** How an agent goes on with a call once it is approved. */
export function howToGoOn(policy: Policy): string | undefined {
  return hasReviews(policy) ? `call ${RESUME_APPROVAL.name}, or repeat this call unchanged. ${MAY_WAIT}` : undefined;
}

/** The queued call that `request` asks to run, if it is one of `resume_approval`. Throws for one that has ended. */
export async function findResumed(
  { journal, caller, server, policy }: Context,
  request: ToolCall,
): Promise<ChangeSet | undefined> {
  if (request.name !== RESUME_APPROVAL.name || policy.mode === "observe") return undefined;
  // Ignoring a `confirm: false` here would turn a dry run into the write.
  const unknown = findUnknownArguments(RESUME_APPROVAL.inputSchema, request.arguments, { isStrict: true });
  if (unknown.length > 0)
    throw argumentRejected(unknown.map(describeFault), "Give only `approval_id` and `wait_seconds`.");
  // One that can be read has been waited for, and taken out.
  if ("wait_seconds" in request.arguments)
    throw argumentRejected(["wait_seconds must be a number of seconds"], `Give one from 0 to ${MAX_WAIT_SECONDS}.`);
  const id = String(request.arguments.approval_id);
  const [set] = /^[\da-f]+$/.test(id) ? await journal.find({ id, caller, server }) : [];
  if (!set || !isQueued(set) || set.composition) throw noSuchApproval();
  if (isWaiting(set) || isUnsettled(set) || set.state === "denied") return set;
  throw notApproved(set);
}

export function noSuchApproval(): Failure {
  return new Failure("not_found", "You have no approval with this id.", {
    hint: "Give the `approval_id` of a review_required error.",
  });
}

/** Withdraws what waits under the policy that was in force, and that its edit hides or blocks. The rest gets its reviewers. */
export async function withdrawForbidden(
  journal: Journal,
  surface: Surface,
  { server, before, after }: { server: string; before: string; after: Policy },
): Promise<void> {
  await journal.update(async (ledger) => {
    const waitingAt = (owner: string): Promise<ChangeSet[]> =>
      ledger.find({ keeper: "proxy", server: owner, states: ["proposed", "approved"] });
    for (const set of [...(await waitingAt(server)), ...(after.member ? await waitingAt(GATEWAY) : [])]) {
      // Another proxy may have the same server under another policy. A gateway's other servers may have come first.
      const isOurs = set.policy === before || (set.server === GATEWAY && set.policy === after.version);
      if (!isOurs || !isWaiting(set)) continue;
      // Only a lone call's arguments are known for sure before it runs.
      const forbidding = set.composition ? ["tool_blocked"] : FORBIDDING;
      const refusal = set.steps
        .filter((step) => (step.server ?? set.server) === server)
        .map(({ tool, arguments: args }) =>
          explainCall(after, surface, {
            tool: after.member ? ownNameIn(server, tool, surface.tools.keys()) : tool,
            arguments: args,
            caller: set.caller,
            groups: set.groups,
          }),
        )
        .find(({ outcome }) => forbidding.includes(outcome));
      const quorums = quorumsUnder({ server, surface, policy: after }, set);
      if (refusal) await ledger.withdraw(set, `The policy has changed. ${refusal.reason}`);
      else await applyQuorums(ledger, await ledger.save({ ...set, policy: after.version }), quorums);
    }
  });
}
