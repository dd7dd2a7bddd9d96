import { callOf, type ChangeSet, type Quorum, type Step } from "@hubward/changes";
import { Failure } from "@hubward/core/internal";
import { interpret } from "../decision/call.ts";
import { ruleOf } from "../decision/exposure.ts";
import type { Surface } from "../decision/surface.ts";
import type { Policy } from "../policy/policy.ts";
import { flowQuorums } from "../policy/reviewers.ts";

/** Who must approve a queued set under an edited policy. Its caller's next call has the last word, and knows more. */
export function quorumsUnder(policy: Policy, surface: Surface, set: ChangeSet): Quorum[] {
  const { request, composition, steps } = set;
  const stored = (request?.of === "reviewer" && request.quorums) || [];
  const reviewed = steps.filter(({ id }) => composition?.previews?.some((shown) => shown.id === id));

  function ofCall({ tool: name, arguments: args, id: step }: Step): Quorum[] {
    const before = stored.filter((quorum) => quorum.step === step);
    try {
      const call = interpret(surface, set, { name, arguments: args });
      const { policy_input_mode, quorums } = ruleOf(policy, call, call);
      const isReviewed = policy_input_mode === "review_required" || before.some(({ isForFlow }) => !isForFlow);
      const forFlow = before.some(({ isForFlow }) => isForFlow) ? flowQuorums(policy.settings, quorums) : [];
      return [...(isReviewed ? quorums : []), ...forFlow].map((quorum) => ({ ...quorum, step }));
    } catch (error) {
      if (error instanceof Failure) return before;
      throw error;
    }
  }

  return [callOf(set), ...reviewed].flatMap(ofCall);
}
