import { catalogue } from "@hubward/core";
import { Failure, invalidArguments } from "@hubward/core/internal";
import { journalIdOf } from "../change-set.ts";
import type { Sighting } from "../keeper.ts";
import { type Need, outranks, strongest } from "../need.ts";
import { toPins } from "../relay.ts";
import { nameOfEntry } from "./batch-answers.ts";
import { type Expectations, findUnmet } from "./expectations.ts";
import { resourcesIn } from "./footprint.ts";
import type { Job, SetStep } from "./job.ts";
import type { Judged } from "./survey.ts";

/** The checks that turn on the other steps, to be made in their order. */
export async function admission(
  job: Job,
  done: Expectations,
  spent: Map<string, number>,
): Promise<(step: Judged) => Promise<Judged & { need: Need }>> {
  const { journal, keeper, request } = job;
  const { server: _server, ...caller } = keeper.owner();
  const denied = await journal.find({ ...caller, states: ["denied"], openAt: journal.now() });
  const counted = new Set<string>();
  const items = new Map<string, SetStep>();
  const revealed = new Map<string, Sighting | undefined>();
  return async (one) => {
    const { step, judgement, footprint, after, isFromArguments } = one;
    const { intent, preview, budget } = judgement;
    revealed.set(step.id, judgement.reveals);
    const digests = [intent.digest, one.batch?.intent.digest];
    if (denied.some(({ digest, server }) => digests.includes(digest) && server === intent.server))
      throw new Failure("review_denied", "A reviewer has denied this call.", { hint: "Tell the user." });
    if (isFromArguments && footprint.repository && !preview.repository && !one.isInNewRepository)
      throw new Failure("not_found", `There is no repository ${footprint.repository}.`, { hint: "Check its name." });
    if (catalogue.get(step.tool)?.requiresPerson && !request.canAsk) {
      throw new Failure("confirmation_required", "Only a person can confirm this, and this client cannot ask one.", {
        hint: "Leave this step out, and ask the user to do it on GitHub.",
      });
    }
    if (
      step.undoes &&
      (await journal.find({ relay_id: journalIdOf(job.id, step), states: ["applied", "undone"] })).length > 0
    )
      throw new Failure("conflict", "It has been undone already.", { hint: "There is nothing to do." });
    const unmet = after.length === 0 ? findUnmet(step, preview) : undefined;
    if (unmet) throw unmet;
    const moved = done.findMovedSinceStaging(step, preview);
    if (moved.length > 0)
      throw new Failure("stale", `Changed since it was staged: ${moved.join(", ")}.`, { hint: "Stage it anew." });
    const call = step.entryOf?.step ?? step.id;
    // Only GitHub can tell that two references name one project item.
    const [item] = step.entryOf?.argument === "items" ? resourcesIn(toPins(preview.pins)) : [];
    const same = items.get(`${call} ${item}`);
    if (same) throw invalidArguments(`This is the same item as ${nameOfEntry(same)}`);
    if (item !== undefined) items.set(`${call} ${item}`, step);
    if (budget && !counted.has(call)) {
      spent.set(budget.key, (spent.get(budget.key) ?? 0) + 1);
      if ((spent.get(budget.key) ?? 0) > budget.left) throw budget.refusal;
      counted.add(call);
    }
    const need = await judgement.findNeed(one.references.flatMap((source) => revealed.get(source.step) ?? []));
    const ofBatch = await one.batch?.findNeed();
    if (!ofBatch) return { ...one, need };
    const both = strongest([ofBatch, need]);
    return { ...one, need: outranks(ofBatch.of, need.of) ? both : { ...need, quorums: both.quorums } };
  };
}
