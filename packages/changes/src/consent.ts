import { randomBytes } from "node:crypto";
import { Failure, type JsonObject, redact, stringifyJson, truncate } from "@hubward/core/internal";
import type { Answer, Question } from "@hubward/mcp";
import {
  callOf,
  type ChangeSet,
  CONSENT_MS,
  DAY_MS,
  type Decision,
  type Intent,
  isQueued,
  type Request,
  type WriteKey,
} from "./change-set.ts";
import type { Journal } from "./journal.ts";
import type { Ledger } from "./ledger.ts";
import { addNotice } from "./notice.ts";
import type { Pins } from "./pins.ts";
import { describeTally, type Quorum, tallyOf } from "./quorum.ts";
import { hasTyped, SIGN_OF_A_PERSON, type Subject, toQuestion } from "./question.ts";

const HANDLE = "consent:";
/** Many steps take longer to read. */
const SET_PREVIEW_MS = 6 * CONSENT_MS;
const MAX_PENDING = 100;
const SUMMARY_CHARACTERS = 200;

/** What is put to someone: a write, and the state that it rests on. */
export interface Proposal {
  intent: Intent;
  pins: Pins;
}

/** Notes that the model has been shown a preview, which replaces any earlier one of the same call. */
export function recordPreview(
  journal: Journal,
  { intent, pins }: Proposal,
  { code, reason, warnings }: { code: string; reason: string; warnings: string[] },
  { isSpent = false } = {},
): Promise<ChangeSet> {
  const request: Request = { of: "model", reason, warnings };
  return journal.update(
    async (ledger) => {
      await dropPreviews(ledger, intent);
      const lifetimeMs = isSpent ? 0 : intent.composition ? SET_PREVIEW_MS : CONSENT_MS;
      const set = await ledger.save({ ...ledger.draft(intent, pins, lifetimeMs), request });
      await ledger.logDecision(set, { verdict: "refuse", code, reason, dispatched: false });
      return set;
    },
    { durable: false },
  );
}

/** Logs each step of a set that has been proposed, as its dry run would be, or else with its `refusal`. */
export function recordSteps(journal: Journal, steps: Intent[], partOf: string, refusal?: Failure): Promise<void> {
  const { code = "preview", message: reason = "It was proposed as a step of a change set." } = refusal ?? {};
  return journal.update(
    async (ledger) => {
      for (const step of steps) {
        const set = ledger.draft({ ...step, partOf }, {}, 0);
        await ledger.logDecision(set, { verdict: "refuse", code, reason, dispatched: false });
      }
    },
    { durable: false },
  );
}

export async function dropPreviews(ledger: Ledger, key: WriteKey): Promise<void> {
  for (const set of await ledger.findOpen(key)) {
    const isPreview = set.request?.of === "model" && ["proposed", "approved", "stale"].includes(set.state);
    if (isPreview) await ledger.save({ ...set, expiresAt: ledger.now });
  }
}

/** The question for the host's user. Their answer must bring back its unguessable handle. */
export async function askUser(journal: Journal, { intent, pins }: Proposal, subject: Subject): Promise<Question> {
  const handle = HANDLE + randomBytes(24).toString("base64url");
  const { reason = "The user is asked to confirm it.", typeToConfirm } = subject;
  const request: Request = { of: "user", reason, handle, typeToConfirm };
  await journal.update(
    async (ledger) => {
      const set = await ledger.save({ ...ledger.draft(intent, pins, CONSENT_MS), request });
      await ledger.logDecision(set, { verdict: "review", reason, dispatched: false });
    },
    { durable: false },
  );
  return { ask: toQuestion(subject), state: handle };
}

export function isConsentAnswer(answer: Answer | undefined): answer is Answer {
  return answer?.state?.startsWith(HANDLE) ?? false;
}

export interface Reply {
  /** `unproven` is an accept without the text that had to be typed, as a host gives that accepts by itself. */
  kind: "approved" | "declined" | "cancelled" | "unproven";
  set: ChangeSet;
}

const REFUSALS = {
  declined: "The user declined.",
  cancelled: "The user closed the question without answering.",
  unproven: "The question was accepted, but what it asked for was not typed.",
};

/** Uses up the question that `answer` is for. */
export function recordAnswer(journal: Journal, intent: Intent, answer: Answer): Promise<Reply> {
  return journal.update(async (ledger): Promise<Reply> => {
    const open = (await ledger.findOpen(intent)).filter(({ state }) => state === "proposed");
    const set = open.find(({ request }) => request?.of === "user" && request.handle === answer.state);
    if (set?.request?.of !== "user") throw noOpenQuestion();
    const decision = { source: "elicitation", by: `user of ${intent.caller}` } as const;
    const accepted = hasTyped(answer, set.request.typeToConfirm) ? "approved" : "unproven";
    const kind = ({ accept: accepted, decline: "declined", cancel: "cancelled" } as const)[answer.action];
    if (kind === "approved")
      return { kind, set: await ledger.decide({ ...set, expiresAt: ledger.now + CONSENT_MS }, "approved", decision) };
    if (kind === "unproven") return { kind, set: await ledger.withdraw(set, REFUSALS.unproven) };
    return { kind, set: await ledger.decide(set, "denied", { ...decision, reason: answer.failure ?? REFUSALS[kind] }) };
  });
}

export function noOpenQuestion(): Failure {
  return new Failure(
    "stale",
    "This answer is for no open question: it has expired, was used before, or belongs to another call.",
    { hint: "Nothing was written by this call. Call again, and the user will be asked afresh." },
  );
}

/** Why a question that the host has answered still gives no consent, unless its user has simply refused. */
export function unanswered({ kind, set: { request } }: Reply, { failure }: Answer): Failure | undefined {
  if (kind === "unproven") {
    const typed = request?.of === "user" ? request.typeToConfirm : undefined;
    return new Failure("confirmation_required", `Nothing was written: the user did not type ${typed}.`, {
      hint: "Call again only if the user still wants this.",
    });
  }
  if (failure === undefined) return undefined;
  return new Failure("confirmation_required", `Nothing was written: the client could not ask its user (${failure}).`, {
    hint: "Tell the user. If their host cannot show questions, the server can be started with --elicitation=off.",
  });
}

/** Whether the question was for a person, so that a reviewer can stand in where none has answered. */
export function wasForAPerson({ request }: ChangeSet): boolean {
  return request?.of === "user" && request.typeToConfirm === SIGN_OF_A_PERSON;
}

export interface Review {
  reason: string;
  preview?: JsonObject;
  lifetimeMs?: number;
  quorums?: Quorum[];
}

/** Puts a write in the queue that `hubward approvals` and the dashboard show. */
export async function enqueue(journal: Journal, { intent, pins }: Proposal, review: Review): Promise<ChangeSet> {
  const { reason, preview, quorums, lifetimeMs = DAY_MS } = review;
  if (journal.isMakeshift) {
    throw new Failure("confirmation_required", `Nothing was written: only a person can agree to this. ${reason}`, {
      hint: "This client cannot ask one, and the server has no store to queue it in. Tell the user.",
    });
  }
  const { tool, arguments: args } = callOf(intent);
  return journal.update(async (ledger) => {
    const { approvals, outbox } = ledger.transaction;
    const queued = await approvals.list({ caller: intent.caller, expiresAfter: ledger.now });
    if (queued.filter(({ state }) => state === "proposed").length >= MAX_PENDING) {
      throw new Failure(
        "rate_limited",
        `${MAX_PENDING} of your calls are waiting for review, so this one was not queued.`,
        {
          hint: "Stop, and ask the user to review them.",
        },
      );
    }
    const request: Request = { of: "reviewer", audience: await outbox.getAudience(), reason, preview, quorums };
    const set = await ledger.save({ ...ledger.draft(intent, pins, lifetimeMs), request });
    await approvals.add({ change_set: set.id, tool, summary: summarise(preview, args) });
    await addNotice(ledger, set);
    const logged = [reason, describeTally(tallyOf(set))].join(" ").trim();
    await ledger.logDecision(set, { verdict: "review", code: "review_required", reason: logged, dispatched: false });
    return set;
  });
}

/** A line to tell approvals apart by. It is not enough to decide on. */
export function summarise(preview: JsonObject | undefined, args: JsonObject): string {
  const text = typeof preview?.summary === "string" ? preview.summary : redact(stringifyJson(args));
  return truncate(text, SUMMARY_CHARACTERS).replaceAll("\0", "");
}

/** Whether the model has been given a preview with these warnings. One that has come up since has not been seen. */
export function hasShown(preview: ChangeSet | undefined, warnings: string[]): boolean {
  const request = preview?.request;
  const shown = new Set(request?.of === "model" ? request.warnings : []);
  return request?.of === "model" && warnings.every((warning) => shown.has(warning));
}

/** Why a write may be sent, for the log. */
export const CONSENTS: Record<Decision["source"], string> = {
  queue: "A reviewer approved it.",
  elicitation: "The user accepted it.",
  proxy: "It was agreed to at the proxy.",
  confirm: "The model said that the user had agreed.",
  allowance: "The user had allowed such writes for an hour.",
  settings: "Its effect is below what --confirm gates.",
};

/** The set of `open` that a person has approved, is looking at, or has denied in the queue. */
export function standingAmong(open: ChangeSet[]): ChangeSet | undefined {
  const stands = (set: ChangeSet): boolean =>
    isQueued(set)
      ? ["proposed", "approved", "denied"].includes(set.state)
      : set.state === "approved" && set.decision?.source === "elicitation";
  // The user at the host cannot overrule a reviewer.
  return open.filter(stands).toSorted((a, b) => Number(isQueued(b)) - Number(isQueued(a)))[0];
}
