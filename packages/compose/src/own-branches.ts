import { type Inverse, mayPass } from "@hubward/changes";
import { type Context, findUnmet, type SetStep, STEPS_AT_ONCE } from "@hubward/changes/sets";
import type { NotUndone } from "@hubward/core";
import { Failure, mapValues } from "@hubward/core/internal";
import pMap from "p-map";

const HAS_OTHER_COMMITS = "Its branch stays, since that has commits from outside this change set.";

/** A step of an undo. */
export type Reversal = SetStep & Pick<Inverse, "reverts" | "remakes">;

/**
 * Deleting a branch that the set has made takes the set's commits with it, so those are reverted only if the branch
 * stays: because someone else has committed to it, or because it may not be deleted.
 */
export async function weighDeletions(
  context: Context,
  all: Reversal[],
): Promise<{ steps: SetStep[]; staying: NotUndone[] }> {
  const replaced = new Map<Reversal, SetStep[]>();
  async function weigh(deletion: Reversal, position: number): Promise<NotUndone[]> {
    if (deletion.tool !== "delete_branch") return [];
    const reverts = all.slice(0, position).filter((step) => step.reverts && branchOf(step) === branchOf(deletion));
    if (reverts.length === 0) return [];
    const atTip = afterCommits(deletion, reverts);
    const reason = atTip ? await findObstacle(context, atTip) : HAS_OTHER_COMMITS;
    replaced.set(deletion, atTip && !reason ? [atTip] : []);
    if (reason) return [{ step: deletion.undoes?.step ?? deletion.id, reason }];
    for (const revert of reverts) replaced.set(revert, []);
    return [];
  }
  const staying = (await pMap(all, weigh, { concurrency: STEPS_AT_ONCE })).flat();
  return { steps: all.flatMap((step) => replaced.get(step) ?? step), staying };
}

function branchOf({ arguments: { owner, repo, branch } }: SetStep): string {
  return `${`${String(owner)}/${String(repo)}`.toLowerCase()}@${String(branch)}`;
}

/** `deletion`, expecting the head that the set's commits have left, unless another commit has come between them. */
function afterCommits({ undoes, ...deletion }: SetStep, reverts: Reversal[]): SetStep | undefined {
  const { expects = {} } = undoes ?? {};
  let head_sha = Object.values(expects).find((pins) => "head_sha" in pins)?.head_sha;
  for (const { reverts: commit } of reverts.toReversed()) {
    // A commit that has made its branch is that branch's first head.
    if (commit?.parent !== head_sha && commit?.sha !== head_sha) return undefined;
    head_sha = commit?.sha;
  }
  const moved = mapValues(expects, (pins) => ("head_sha" in pins ? { head_sha } : pins));
  return undoes && { ...deletion, undoes: { ...undoes, expects: moved } };
}

/** Why the branch has to stay, if it does. One that is gone already has no commits to revert either. */
async function findObstacle({ keeper, request }: Context, deletion: SetStep): Promise<string | undefined> {
  try {
    const judgement = await keeper.judge(deletion, { ...request, answer: undefined }, { earlier: () => undefined });
    return "preview" in judgement && findUnmet(deletion, judgement.preview) ? HAS_OTHER_COMMITS : undefined;
  } catch (error) {
    if (!(error instanceof Failure) || mayPass(error.code)) throw error;
    return error.code === "not_found" ? undefined : `Its branch stays. ${error.message}`;
  }
}
