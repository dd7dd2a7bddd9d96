import { type Approval, couldLeak, describeTally, type Outcome } from "@hubward/changes";

/** What came of an event, in a word. A write that was sent has one of the first four. */
export const RESULTS = [
  "written",
  "partly_written",
  "not_written",
  "unknown",
  "allowed",
  "failed",
  "observed",
  "previewed",
  "refused",
  "review",
  "approved",
  "denied",
  "withdrawn",
  "expired",
  "changed",
] as const;

export type Result = (typeof RESULTS)[number];

/** What came of something, as every page and command says it. */
export interface Report<Word = Result> {
  result: Word;
  explanation: string;
  /** The page of what was written. It is always http or https. */
  link?: string;
}

export interface ReportedApproval extends Approval, Report<Result | "pending"> {
  /** The repository and the target together. */
  place: string;
  /** It waits because of what its caller has read, or of a credential in it. */
  could_leak?: true;
}

const NO_OUTCOME = "It was sent, and no outcome has been recorded.";
/** Earlier releases logged only how a call ended, and a declined write ended as well as one that landed. */
const NOT_RECORDED: Record<Outcome["outcome"], string> = {
  ok: "The server answered, but whether it wrote anything was not recorded.",
  error: "It ended in an error, and whether any of it was written was not recorded.",
  unknown: "It may have landed.",
};

export function isWrite(effect: string | undefined): boolean {
  return effect !== undefined && effect !== "read";
}

/** Says no more of a write that was sent than its outcome proves. */
export function reportWrite(outcome: Outcome | undefined): Report {
  if (!outcome) return { result: "unknown", explanation: NO_OUTCOME };
  const { written, reason } = outcome;
  if (written === undefined) return { result: "unknown", explanation: join(NOT_RECORDED[outcome.outcome], reason) };
  if (!written) return { result: "not_written", explanation: reason ?? "Nothing was written." };
  const link = outcome.link && /^https?:\/\/\S+$/i.test(outcome.link) ? outcome.link : undefined;
  if (outcome.outcome === "ok" && reason === undefined) return { result: "written", explanation: "It landed.", link };
  const rest = outcome.outcome === "unknown" ? "The rest may have landed too." : reason;
  return { result: "partly_written", explanation: join("Part of it landed.", rest), link };
}

export function reportApproval(approval: Approval): ReportedApproval {
  // The server knows better than the arguments where a call lands.
  const { repository } = approval.preview ?? {};
  const place = formatPlace(typeof repository === "string" ? { ...approval, repository } : approval);
  return { ...approval, ...standingOf(approval), place, could_leak: couldLeak(approval.reason) || undefined };
}

function standingOf({ state, reason, effect, cause, outcome, approvals }: Approval): Report<Result | "pending"> {
  switch (state) {
    case "pending":
      return { result: state, explanation: join(reason, describeTally(approvals)) };
    case "approved": {
      const attempt = outcome && join("Its last attempt came to nothing.", outcome.reason);
      return { result: state, explanation: join("It runs, once, when the agent asks again.", attempt) };
    }
    case "denied":
      return { result: state, explanation: "It will not run." };
    case "expired":
      return { result: state, explanation: "It expired unused." };
    case "withdrawn":
      return { result: state, explanation: join("It was withdrawn, and will not run.", cause) };
    case "spent":
      if (effect !== "read") return reportWrite(outcome);
      if (!outcome) return { result: "allowed", explanation: NO_OUTCOME };
      return outcome.outcome === "ok"
        ? { result: "allowed", explanation: "It has been read." }
        : { result: "failed", explanation: join("The read ended in an error.", outcome.reason) };
  }
}

/** A repository and what is acted on in it: `acme/app#7`, or `acme/app main:README.md`. */
export function formatPlace({ repository = "", target = "" }: Pick<Approval, "repository" | "target">): string {
  return `${repository}${target.startsWith("#") ? "" : " "}${target}`.trim();
}

export function join(...sentences: (string | undefined)[]): string {
  return sentences.filter(Boolean).join(" ");
}
