import {
  cannotBeStaged,
  type ChangeSet,
  type Decision,
  type Grant,
  hasShown,
  movedPins,
  movedSharedPins,
  notApproved,
  pinsMoved,
  recordPreview,
  refuseOwnCredentials,
  type Verdict,
  verdictOn,
  Write,
} from "@hubward/changes";
import { effectOf } from "@hubward/core";
import type { Question } from "@hubward/mcp";
import { accessOf, type Call } from "../call/call.ts";
import type { Shown } from "../result/present.ts";
import { grantAllowance } from "./allowance.ts";
import { apply } from "./apply.ts";
import { ask, followAnswer, queue, refuse } from "./asking.ts";
import { toJudgement } from "./judgement.ts";
import { findNeed } from "./need.ts";
import { notWritten, unchanged } from "./outcome.ts";
import {
  describeWrite,
  type Proposal,
  propose,
  proposeAgain,
  proposeAsSeen,
  toIntent,
  withPreview,
} from "./proposal.ts";
import { recover, settle } from "./recover.ts";

/** The only way to a client that writes. */
export async function gate(call: Call): Promise<Shown | Question> {
  refuseSecrets(call);
  if (call.args.confirm === false) return dryRun(call);
  if (call.settings.staging) throw cannotBeStaged(call.tool.name);
  const write = await Write.open(await call.journal.open(), await toIntent(call));
  try {
    if (call.relay?.settleAfterMs !== undefined) return await settle(call, write, call.relay.settleAfterMs);
    return (await recover(call, write)) ?? (await seekConsent(call, write));
  } finally {
    await write.close();
  }
}

export function refuseSecrets({ args, caller, settings }: Call): void {
  refuseOwnCredentials(args, [caller.token, ...settings.secrets]);
}

async function dryRun(call: Call): Promise<Shown> {
  const proposal = await describeWrite(call);
  const need = await findNeed(call, proposal);
  if (call.relay?.isForReview) {
    const code = call.relay.wantsCode ? await proposal.plan.readCode?.() : undefined;
    return { ...(await notWritten(call, "preview", proposal.preview)), need, taken: proposal.taken, code };
  }
  const shown = { code: "preview", reason: "A dry run writes nothing.", warnings: proposal.warnings };
  const set = await recordPreview(
    await call.journal.open(),
    { intent: withPreview(call, await toIntent(call), proposal), pins: proposal.pins },
    shown,
  );
  if (need.reason) call.warn(`A person must agree to this write. ${need.reason}`);
  return notWritten(call, "preview", proposal.preview, set.id);
}

async function seekConsent(call: Call, write: Write): Promise<Shown | Question> {
  // Waiting here, and not once the pins have been compared, gives them less time to move.
  await call.github.restBeforeWrite(accessOf(call));
  const { answer } = call.request;
  // An answer without a question's handle is one that nobody was asked for.
  if (answer?.state !== undefined) return followAnswer(call, write, answer);
  const approved = call.relay?.approved;
  const { standing } = write;
  if (call.grant && standing?.state !== "denied") return followGrant(call, write, call.grant);
  if (standing && !(approved && standing.state === "proposed")) return followStanding(call, write, standing);

  const { preview } = write;
  const proposal = await (approved || (preview && call.args.confirm === true) ? proposeAsSeen : propose)(call);
  const { plan, pins, warnings } = proposal;
  if (approved) requireNoneMoved(movedPins(approved, pins));
  if (approved && call.relay?.grantsAllowance) await grantAllowance(call, proposal);
  const need = approved ? undefined : await findNeed(call, proposal);
  const canAsk = call.settings.elicitation && call.request.canAsk;
  let verdict: Verdict = { action: "write", source: "proxy" };
  if (call.tool.requiresPerson) verdict = { action: canAsk ? "ask" : "refuse" };
  else if (need) {
    verdict = verdictOn(need, {
      effect: effectOf(call.tool, call.args),
      canAsk,
      isConfirmed: call.args.confirm === true,
      isPreviewed: hasShown(preview, warnings),
      hasWarnings: warnings.length > 0,
    });
  }

  const restsOnPreview = verdict.action === "write" || (verdict.action === "refuse" && call.args.confirm === true);
  if (restsOnPreview && !approved) await requireAsPreviewed(call, write, proposal);
  if (verdict.action === "write") {
    const decision: Decision = { source: verdict.source };
    return apply(call, write, proposal, { set: approved ? undefined : preview, decision });
  }
  if (plan.unchanged) return unchanged(call, plan.unchanged);
  if (verdict.action === "ask") return ask(call, write, proposal, need?.reason);
  return verdict.action === "queue" ? queue(call, write, proposal, need?.reason) : refuse(call, write, proposal);
}

/** Goes on with a write that a person has approved or has yet to decide, unless it can no longer run. */
async function followStanding(call: Call, write: Write, set: ChangeSet): Promise<Shown> {
  if (set.state === "denied") throw notApproved(set);
  const proposal = await proposeAgain(call, write, set);
  if (set.state === "proposed" && !proposal.plan.unchanged) throw notApproved(set);
  return apply(call, write, proposal, { set });
}

/** A step of a change set, whose consent has been given for all of them. What only a person can confirm is asked again. */
async function followGrant(call: Call, write: Write, grant: Grant): Promise<Shown | Question> {
  const proposal = await propose(call);
  await grant.check(await toJudgement(call, proposal));
  if (grant.grantsAllowance) await grantAllowance(call, proposal);
  if (!call.tool.requiresPerson) return apply(call, write, proposal, { decision: grant.decision });
  return call.settings.elicitation && call.request.canAsk ? ask(call, write, proposal) : refuse(call, write, proposal);
}

/** Rewording a stale call gains nothing: a confirmed call without a preview of its own is held to its target's last. */
async function requireAsPreviewed(call: Call, write: Write, { plan, pins }: Proposal): Promise<void> {
  const { preview, journal, intent } = write;
  if (preview) return write.requireUnmoved(preview, pins);
  if (call.args.confirm !== true || plan.unchanged) return;
  const { keeper, server, caller, targetKey: target } = intent;
  const states = ["proposed", "stale", "applied", "partial"];
  const [last] = await journal.find({ keeper, server, caller, target, states, limit: 1 });
  if (last?.request?.of === "model" && !last.attempt && last.expiresAt > journal.now())
    requireNoneMoved(movedSharedPins(last.pins, pins));
}

function requireNoneMoved(moved: string[]): void {
  if (moved.length > 0) throw pinsMoved(moved);
}
