import {
  type ChangeSet,
  type Decision,
  movedPins,
  movedSharedPins,
  notApproved,
  pinsMoved,
  recordPreview,
  refuseOwnCredentials,
  Write,
} from "@hubward/changes";
import type { Question } from "@hubward/mcp";
import { accessOf, type Call } from "../call/call.ts";
import type { Shown } from "../result/present.ts";
import { isAllowed } from "./allowance.ts";
import { apply } from "./apply.ts";
import { ask, followAnswer, queue, refuse } from "./asking.ts";
import { findLeak } from "./leak.ts";
import { notWritten, unchanged } from "./outcome.ts";
import { type Proposal, propose, proposeAgain, proposeAsSeen, toIntent } from "./proposal.ts";
import { recover, settle } from "./recover.ts";
import { verdictOn } from "./verdict.ts";

/** The only way to a client that writes. */
export async function gate(call: Call): Promise<Shown | Question> {
  refuseOwnCredentials(call.args, [call.caller.token, ...call.settings.secrets]);
  if (call.args.confirm === false) return dryRun(call);
  const write = await Write.open(await call.journal.open(), await toIntent(call));
  try {
    if (call.relay?.settleAfterMs !== undefined) return await settle(call, write, call.relay.settleAfterMs);
    return (await recover(call, write)) ?? (await seekConsent(call, write));
  } finally {
    await write.close();
  }
}

async function dryRun(call: Call): Promise<Shown> {
  const proposal = await propose(call);
  const leak = await findLeak(call, proposal);
  if (call.relay?.isForReview) return notWritten(call, "preview", proposal.preview);
  const shown = { code: "preview", reason: "A dry run writes nothing.", warnings: proposal.warnings };
  const set = await recordPreview(
    await call.journal.open(),
    { intent: await toIntent(call), pins: proposal.pins },
    shown,
  );
  if (leak) call.warn(`A person must agree to this write. ${leak}`);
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
  if (standing && !(approved && standing.state === "proposed")) return followStanding(call, write, standing);

  const { preview } = write;
  const proposal = await (approved || (preview && call.args.confirm === true) ? proposeAsSeen : propose)(call);
  const { plan, pins, warnings } = proposal;
  if (approved) requireNoneMoved(movedPins(approved, pins));
  const leak = approved ? undefined : await findLeak(call, proposal);
  const verdict = verdictOn(call, {
    isApproved: approved !== undefined,
    couldLeak: leak !== undefined,
    isAllowed: await isAllowed(call, proposal),
    isPreviewed: hasShown(preview, warnings),
    hasWarnings: warnings.length > 0,
  });

  const restsOnPreview = verdict.action === "write" || (verdict.action === "refuse" && call.args.confirm === true);
  if (restsOnPreview && !approved) await requireAsPreviewed(call, write, proposal);
  if (verdict.action === "write") {
    const decision: Decision = { source: verdict.source };
    return apply(call, write, proposal, { set: approved ? undefined : preview, decision });
  }
  if (plan.unchanged) return unchanged(call, plan.unchanged);
  if (verdict.action === "ask") return ask(call, write, proposal, leak);
  return verdict.action === "queue" ? queue(call, write, proposal, leak) : refuse(call, write, proposal);
}

/** Goes on with a write that a person has approved or has yet to decide, unless it can no longer run. */
async function followStanding(call: Call, write: Write, set: ChangeSet): Promise<Shown> {
  if (set.state === "denied") throw notApproved(set);
  const proposal = await proposeAgain(call, write, set);
  if (set.state === "proposed" && !proposal.plan.unchanged) throw notApproved(set);
  return apply(call, write, proposal, { set });
}

/** A warning that has come up since the preview has not been seen. */
function hasShown(preview: ChangeSet | undefined, warnings: string[]): boolean {
  const request = preview?.request;
  return request?.of === "model" && warnings.every((warning) => request.warnings.includes(warning));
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
