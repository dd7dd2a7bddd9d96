import {
  allowanceBox,
  askUser,
  enqueue,
  isAllowanceTicked,
  notApproved,
  recordAnswer,
  recordPreview,
  SIGN_OF_A_PERSON,
  unanswered,
  wasForAPerson,
  type Write,
} from "@hubward/changes";
import { definition, Failure } from "@hubward/core/internal";
import type { Answer, Question } from "@hubward/mcp";
import type { Call } from "../call/call.ts";
import { present, type Shown } from "../result/present.ts";
import { allowanceFor, grantAllowance } from "./allowance.ts";
import { apply } from "./apply.ts";
import { notWritten } from "./outcome.ts";
import { previewForReviewer, type Proposal, propose, proposeAgain, withPreview } from "./proposal.ts";

// The three that the gate can ask: the host's user, a reviewer, and the model, which must ask its user.

export function ask(call: Call, { journal, intent }: Write, proposal: Proposal, leak?: string): Promise<Question> {
  const { plan, preview, pins, warnings } = proposal;
  return askUser(
    journal,
    { intent: withPreview(call, intent, proposal), pins },
    {
      tool: call.tool.name,
      preview: call.redactor.redact({ ...preview }),
      warnings,
      reason: leak,
      typeToConfirm: plan.typeToConfirm ?? (leak && SIGN_OF_A_PERSON),
      options: allowanceBox(allowanceFor(call, proposal)),
      // What could leak may stand anywhere in the text.
      maxBytes: leak ? undefined : call.settings.maxResultBytes,
    },
  );
}

export async function followAnswer(call: Call, write: Write, answer: Answer): Promise<Shown> {
  const reply = await recordAnswer(write.journal, write.intent, answer);
  const { kind, set } = reply;
  if (kind === "approved") {
    const proposal = await proposeAgain(call, write, set);
    if (isAllowanceTicked(answer)) await grantAllowance(call, proposal);
    return apply(call, write, proposal, { set });
  }
  const failure = unanswered(reply, answer);
  if (failure && wasForAPerson(set)) return queue(call, write, await propose(call), set.request?.reason);
  if (failure) throw failure;
  return notWritten(call, kind === "declined" ? kind : "cancelled", (await propose(call)).preview);
}

export async function queue(call: Call, { journal, intent }: Write, proposal: Proposal, reason = ""): Promise<never> {
  const preview = { ...previewForReviewer(call, proposal), code: await proposal.plan.readCode?.() };
  throw notApproved(await enqueue(journal, { intent, pins: proposal.pins }, { reason, preview }));
}

export async function refuse(call: Call, { journal, intent }: Write, proposal: Proposal): Promise<never> {
  const { preview, pins, warnings } = proposal;
  const { value } = await present(call, preview, [definition("Preview")]);
  const isUnseen = call.args.confirm === true && !call.tool.requiresPerson;
  const message = isUnseen
    ? "Nothing was written: the user must see this preview first."
    : "Nothing was written: this needs the user's consent.";
  call.request.signal.throwIfAborted();
  const set = await recordPreview(
    journal,
    { intent: withPreview(call, intent, proposal), pins },
    { code: "confirmation_required", reason: message, warnings },
  );
  throw new Failure("confirmation_required", message, {
    hint: call.tool.requiresPerson
      ? "Only a person can confirm this, and this client cannot ask one. Ask the user to do it on GitHub, or with `hubward call` in a terminal."
      : "Show the user the preview and ask. Only if they agree, call again with `confirm: true`.",
    details: { change_set: set.id, preview: value, ...(call.warnings.size > 0 && { warnings: [...call.warnings] }) },
  });
}
