import { randomBytes } from "node:crypto";
import { digest, type JsonObject } from "@hubward/core/internal";
import type { Question } from "@hubward/mcp";
import { stale } from "../decision/bindings.ts";
import { digestOf } from "../decision/call.ts";
import type { Admission } from "../decision/decide.ts";
import type { Approval } from "../records/index.ts";
import type { CallInFlight } from "./context.ts";
import type { Recalled } from "./memory.ts";
import { noOpenQuestion, QUESTION_MS } from "./parking.ts";
import { questionAbout } from "./question.ts";
import { notApproved, reviewDenied } from "./resume.ts";

const MINUTE_MS = 60_000;

const PREFIX = "review:";

export interface ReviewInput {
  state: Recalled;
  preview: JsonObject | undefined;
  /** The approval that `resume_approval` named. */
  resumed: Approval | undefined;
}

/** Returns nothing once a person's consent has been spent on this call. Otherwise it returns a question, or throws. */
export async function review(
  inFlight: CallInFlight,
  decision: Admission,
  { state, preview, resumed }: ReviewInput,
): Promise<Question | undefined> {
  const { context, request, call } = inFlight;
  const pins = {
    ...Object.fromEntries(state.observations.map(({ key, version }) => [key, version])),
    ...(preview && { server: preview.pins }),
  };
  const standing =
    resumed ??
    (await context.records.approvals.find({ server: context.server, caller: context.caller, digest: digestOf(call) }));
  // The user at the host cannot overrule a reviewer.
  const asksUser = decision.rule.reviewer === "user" && request.canAsk && !standing;
  return asksUser ? askUser(inFlight, decision, pins, preview) : queue(inFlight, decision, pins, { preview, standing });
}

async function askUser(
  { context: { memory, caller }, request, call, entry }: CallInFlight,
  { args, reason }: Admission,
  pins: JsonObject,
  preview: JsonObject | undefined,
): Promise<Question | undefined> {
  const { answer } = request;
  if (!answer?.state?.startsWith(PREFIX)) {
    const state = PREFIX + randomBytes(24).toString("base64url");
    await memory.keepOnce(digestOf(call) + state, digest(pins), QUESTION_MS);
    return { ask: questionAbout(call.name, call.isHubward ? withoutConfirm(args) : args, reason, preview), state };
  }
  const seen = await memory.takeOnce(digestOf(call) + answer.state);
  if (seen === undefined) throw noOpenQuestion();
  entry.reviewer = `user of ${caller}`;
  if (answer.action !== "accept")
    throw reviewDenied(
      answer.action === "decline" ? "The user declined this call." : "The user closed the question without answering.",
    );
  if (seen !== digest(pins)) throw stale("The target has changed since the user was asked.");
  return undefined;
}

async function queue(
  inFlight: CallInFlight,
  decision: Admission,
  pins: JsonObject,
  { preview, standing }: { preview?: JsonObject; standing?: Approval },
): Promise<undefined> {
  const { context, call, entry } = inFlight;
  const {
    server,
    caller,
    policy,
    records: { approvals },
  } = context;
  const minutes = policy.settings.approval_minutes;
  const approval =
    standing ??
    (await approvals.request(
      {
        server,
        caller,
        tool: call.name,
        arguments: call.isHubward ? withoutConfirm(call.args) : call.args,
        digest: digestOf(call),
        pins,
        effect: call.effect,
        rule: decision.rule.name,
        reason: decision.reason,
        policy: policy.version,
        preview,
      },
      minutes === undefined ? undefined : minutes * MINUTE_MS,
    ));
  Object.assign(entry, { approval: approval.id, reviewer: approval.review?.reviewer });

  if (approval.state !== "denied" && digest(approval.pins) !== digest(pins)) {
    await approvals.withdraw(approval.id);
    throw notApproved({ ...approval, state: "withdrawn" });
  }
  if (approval.state !== "approved") throw notApproved(approval);
  if (!(await approvals.spend(approval.id)))
    throw notApproved((await approvals.get(approval.id)) ?? { ...approval, state: "expired" });
  return undefined;
}

/** A model's claim that the user has agreed would only mislead the person who is deciding. */
function withoutConfirm({ confirm: _confirm, ...args }: JsonObject): JsonObject {
  return args;
}
