export { type Approval, Approvals, type ApprovalSummary, withdrawAllOf } from "./approvals.ts";
export { allowanceBox, isAllowanceTicked } from "./allowance.ts";
export { Audit, Overtaken } from "./audit.ts";
export { type Verification, verifyChain } from "./chain.ts";
export type { Change, ChangeStep, ChangeSummary } from "./change.ts";
export {
  callOf,
  type ChangeSet,
  DAY_MS,
  type Decision,
  type Intent,
  isQueued,
  isUnsettled,
  isWaiting,
  journalIdOf,
  mayGoOn,
  MINUTE_MS,
  type Outcome,
  type Owner,
  publicIdOf,
  type Step,
} from "./change-set.ts";
export {
  askUser,
  CONSENTS,
  enqueue,
  hasShown,
  isConsentAnswer,
  noOpenQuestion,
  recordAnswer,
  recordPreview,
  recordSteps,
  summarise,
  unanswered,
  wasForAPerson,
} from "./consent.ts";
export { linkIn, placeOf, targetKeyOf, withoutConfirm } from "./describe.ts";
export {
  cannotBeStaged,
  EARLIER_RESULT,
  LOOKS_FIRST,
  MAX_WAIT_SECONDS,
  MAY_WAIT,
  mayPass,
  NOT_WRITTEN_HINTS,
  notApproved,
  onlyReads,
  noteOfReviewer,
  reviewDenied,
} from "./failures.ts";
export { History } from "./history.ts";
export { Journal } from "./journal.ts";
export {
  couldLeak,
  HOLDS_CREDENTIAL,
  privateToPublic,
  READ_PRIVATE,
  redactArguments,
  refuseOwnCredentials,
  writesCredential,
} from "./leaks.ts";
export type { Compose, Grant, Judgement, Keeper, OwnRule, Setting, Sighting, ToolPlace } from "./keeper.ts";
export { type Need, outranks, parseNeed, strongest, type Verdict, verdictOn } from "./need.ts";
export { type Lease, Leases } from "./lease.ts";
export type { Notice } from "./notice.ts";
export { outlineText, summariseSteps } from "./outline-text.ts";
export { loadProgress } from "./progress.ts";
export { hasMovedOn, movedOn, movedPins, movedSharedPins, type Pins, pinsMoved } from "./pins.ts";
export type { PullCode } from "./pull-code.ts";
export { SIGN_OF_A_PERSON } from "./question.ts";
export { describeQuorums, describeTally, isParticular, type Quorum, type Reviewer } from "./quorum.ts";
export { Refusal } from "./refusal.ts";
export { applyQuorums, discardVotesOf } from "./voting.ts";
export { parseRelay, type Relay, type Settlement, toPins } from "./relay.ts";
export { describeRead, nameOfRead, readThatShows, type SettlingRead } from "./settling.ts";
export { isTooLongToKeep } from "./size.ts";
export { parseStored } from "./stored.ts";
export { type Ending, neverSent, unwritten } from "./ending.ts";
export { type Inverse, parseUndo, type Undo } from "./undo.ts";
export { MERGES_LATER_COMMITS } from "./wording.ts";
export { Write } from "./write.ts";
