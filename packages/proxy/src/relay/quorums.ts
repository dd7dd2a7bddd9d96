import { applyQuorums, callOf, type ChangeSet, type Journal, type Quorum, type Step } from "@hubward/changes";
import { Failure } from "@hubward/core/internal";
import { interpret } from "../decision/call.ts";
import { ruleOf } from "../decision/exposure.ts";
import type { Surface } from "../decision/surface.ts";
import { GATEWAY, ownNameIn } from "../gateway/names.ts";
import { termsOf } from "../gateway/offers.ts";
import type { Policy } from "../policy/policy.ts";
import { flowQuorums } from "../policy/reviewers.ts";

/** One server, under the policy that has just come into force. */
interface Edited {
  server: string;
  surface: Surface;
  policy: Policy;
}

/** For a gateway that has started with another policy than the one under which calls were queued. */
export async function renewQuorums(journal: Journal, edited: Edited): Promise<void> {
  await journal.update(async (ledger) => {
    for (const server of edited.policy.member ? [edited.server, GATEWAY] : [edited.server]) {
      for (const set of await ledger.find({ keeper: "proxy", server, states: ["proposed", "approved"] }))
        if (set.policy !== edited.policy.version) await applyQuorums(ledger, set, quorumsUnder(edited, set));
    }
  });
}

/** Who must approve a queued set now. Its caller's next call knows more, and has the last word. */
export function quorumsUnder({ server, surface, policy }: Edited, set: ChangeSet): Quorum[] {
  const { request, composition, steps } = set;
  const stored = (request?.of === "reviewer" && request.quorums) || [];
  // A set of several servers' steps meets each server's rule for sets with that server's steps.
  const ofSet = (set.server === GATEWAY && termsOf(policy, set, callOf(set).tool)?.need?.quorums) || [];

  function ofCall({ tool, arguments: args, id: step, server: named = set.server }: Step): Quorum[] {
    const before = stored.filter((quorum) => quorum.step === step);
    if (named !== server) return before;
    try {
      const name = policy.member ? ownNameIn(server, tool, surface.tools.keys()) : tool;
      const call = interpret(surface, set, { name, arguments: args });
      const { policy_input_mode, otherwise, quorums } = ruleOf(policy, call, call);
      const wasReviewed = before.some(({ isForFlow }) => !isForFlow) && (ofSet.length === 0 || otherwise !== undefined);
      const own = policy_input_mode === "review_required" || wasReviewed ? quorums : [];
      const forFlow = before.some(({ isForFlow }) => isForFlow) ? flowQuorums(policy.settings, quorums) : [];
      return [...own, ...forFlow, ...ofSet].map((quorum) => ({ ...quorum, step }));
    } catch (error) {
      if (error instanceof Failure) return before;
      throw error;
    }
  }

  const shown = new Set(composition?.previews?.map(({ id }) => id));
  return [callOf(set), ...steps.filter(({ id = "" }) => shown.has(id))].flatMap(ofCall);
}
