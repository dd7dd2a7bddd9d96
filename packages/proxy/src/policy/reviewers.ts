import { isParticular, type Quorum } from "@hubward/changes";
import type { Fault, Policy as PolicySettings, PolicyRule } from "@hubward/core/formats";

/** What a rule, `flow` and the policy itself can each say of reviews. */
type Terms = Pick<PolicyRule, "reviewers" | "approvals">;
type Placed = [Fault["path"], Terms & Pick<PolicyRule, "reviewer">];

/** What `own` leaves out is taken from `inherited`. */
export function quorumOf(own: Terms, inherited: Terms): Quorum {
  const { reviewers = inherited.reviewers, approvals = inherited.approvals ?? 1 } = own;
  return { approvals, reviewers: reviewers && { names: listOf(reviewers.names), groups: listOf(reviewers.groups) } };
}

/** For a write that could leak. What `flow` leaves out is as the call's own rule has it. */
export function flowQuorums({ flow }: PolicySettings, ofRule: Quorum[]): Quorum[] {
  return ofRule.map((quorum) => ({ ...quorumOf(flow ?? {}, quorum), isForFlow: true }));
}

/** Whether a review goes to the host's user, if the host can ask. `byDefault` is for a rule that names no `reviewer`. */
export function asksUser({ reviewer }: Pick<PolicyRule, "reviewer">, quorums: Quorum[], byDefault = false): boolean {
  return (reviewer === undefined ? byDefault : reviewer === "user") && !quorums.some(isParticular);
}

/** Terms that no review could meet. */
export function slipsInReviewers(settings: PolicySettings, rules: Placed[]): Fault[] {
  const places: Placed[] = [[[], settings], [["flow"], settings.flow ?? {}], ...rules];
  return places.flatMap(([path, own]) => {
    const { reviewers: { names = [], groups } = {}, approvals } = quorumOf(own, settings);
    const isShort = names.length > 0 && !groups && new Set(names.map((name) => name.toLowerCase())).size < approvals;
    if (!isShort || !(own.reviewers ?? own.approvals)) return [];
    const problem = `asks for ${approvals} approvals, which is more than the people named: ${names.join(", ")}`;
    return [{ path: [...path, own.approvals ? "approvals" : "reviewers"], problem }];
  });
}

/** Each `reviewer: user` that the naming of reviewers overrules. */
export function overruledUsers(settings: PolicySettings, rules: Placed[]): Fault[] {
  const problem = "is `user`, but the host's user cannot stand in for named or several reviewers, so calls are queued";
  const places: Placed[] = [[[], settings], ...rules];
  return places
    .filter(([, own]) => own.reviewer === "user" && isParticular(quorumOf(own, settings)))
    .map(([path]) => ({ path: [...path, "reviewer"], problem }));
}

function listOf(names: string | string[] | undefined): string[] | undefined {
  return names === undefined ? undefined : [names].flat();
}
