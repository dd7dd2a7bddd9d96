import { definition, Failure } from "@hubward/core/internal";
import type { Answer, Question } from "@hubward/mcp";
import type { Call } from "../call/call.ts";
import { runPlan } from "../call/dispatch.ts";
import { present, type Shown } from "../result/present.ts";
import { grantIfTicked, isAllowed } from "./allowance.ts";
import { commit } from "./commit.ts";
import { closeQuestion, exclusively, openQuestion, recallPreview, rememberPreview, type Seen } from "./memory.ts";
import { notWritten, unchanged } from "./outcome.ts";
import { type Proposal, propose, requireUnmoved } from "./proposal.ts";
import { questionAbout, requireTyped } from "./question.ts";
import { verdictOn } from "./verdict.ts";

/** The only way to a client that writes. */
export function gate(call: Call): Promise<Shown | Question> {
  const { answer } = call.request;
  switch (verdictOn(call)) {
    case "preview":
      return dryRun(call);
    case "ask":
      // An answer without a question's handle is one that nobody was asked for.
      return answer?.state === undefined ? ask(call) : obey(call, answer, answer.state);
    case "write":
      return exclusively(call, () => write(call));
    case "refuse":
      return refuse(call);
  }
}

async function dryRun(call: Call): Promise<Shown> {
  const { preview } = await propose(call);
  await rememberPreview(call, preview.pins);
  return notWritten(call, "preview", preview);
}

async function ask(call: Call): Promise<Shown | Question> {
  const proposal = await propose(call);
  if (proposal.plan.unchanged) return unchanged(call, proposal.plan.unchanged);
  if (await isAllowed(call, proposal))
    return exclusively(call, async () => commitIfUnmoved(call, proposal, await recallPreview(call)));
  return { ask: questionAbout(proposal, call), state: await openQuestion(call, proposal.preview.pins) };
}

async function obey(call: Call, answer: Answer, handle: string): Promise<Shown> {
  const seen = await closeQuestion(call, handle);
  if (answer.failure !== undefined) {
    throw new Failure(
      "confirmation_required",
      `Nothing was written: the client could not ask its user (${answer.failure}).`,
      {
        hint: "Tell the user. If their host cannot show questions, the server can be started with --elicitation=off.",
      },
    );
  }
  if (answer.action !== "accept") {
    return notWritten(call, answer.action === "decline" ? "declined" : "cancelled", (await propose(call)).preview);
  }
  return exclusively(call, async () => {
    const { plan, preview } = await propose(call);
    requireTyped(plan, answer);
    requireUnmoved(seen, preview);
    await grantIfTicked(call, { plan, preview }, answer);
    return commit(call, plan);
  });
}

async function write(call: Call): Promise<Shown> {
  const seen = await recallPreview(call);
  // A preview costs a request, and is needed only to compare pins.
  return seen ? commitIfUnmoved(call, await propose(call), seen) : commit(call, await runPlan(call));
}

function commitIfUnmoved(call: Call, { plan, preview }: Proposal, seen: Seen | undefined): Promise<Shown> {
  if (seen) requireUnmoved(seen, preview);
  return commit(call, plan);
}

async function refuse(call: Call): Promise<Shown> {
  const { plan, preview } = await propose(call);
  if (plan.unchanged) return unchanged(call, plan.unchanged);
  await rememberPreview(call, preview.pins);
  const { value } = await present(call, preview, [definition("Preview")]);
  throw new Failure("confirmation_required", "Nothing was written: this needs the user's consent.", {
    hint: call.tool.requiresPerson
      ? "Only a person can confirm this, and this client cannot ask one. Ask the user to do it on GitHub, or with `hubward call` in a terminal."
      : "Show the user the preview and ask. Only if they agree, call again with `confirm: true`.",
    details: { preview: value, ...(call.warnings.size > 0 && { warnings: [...call.warnings] }) },
  });
}
