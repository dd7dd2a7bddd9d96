export { type Approval, Approvals, type ApprovalSummary, withdrawAllOf } from "./approvals.ts";
export { Audit } from "./audit.ts";
export { type Verification, verifyChain } from "./chain.ts";
export {
  type ChangeSet,
  CONSENT_MS,
  DAY_MS,
  type Decision,
  type Intent,
  isQueued,
  isUnsettled,
  isWaiting,
  MINUTE_MS,
  type Outcome,
  type Owner,
} from "./change-set.ts";
export {
  askUser,
  enqueue,
  isConsentAnswer,
  noOpenQuestion,
  recordAnswer,
  recordPreview,
  summarise,
} from "./consent.ts";
export { linkIn, placeOf, targetKeyOf, withoutConfirm } from "./describe.ts";
export { EARLIER_RESULT, LOOKS_FIRST, mayPass, notApproved, reviewDenied } from "./failures.ts";
export { Journal } from "./journal.ts";
export {
  HOLDS_CREDENTIAL,
  privateToPublic,
  READ_PRIVATE,
  redactArguments,
  refuseOwnCredentials,
  writesCredential,
} from "./leaks.ts";
export { hasMovedOn, movedOn, movedPins, movedSharedPins, type Pins, pinsMoved } from "./pins.ts";
export { SIGN_OF_A_PERSON, type Subject } from "./question.ts";
export { Refusal } from "./refusal.ts";
export { parseRelay, type Relay, type Settlement, toPins } from "./relay.ts";
export { describeRead, nameOfRead, readThatShows, type SettlingRead } from "./settling.ts";
export { parseStored } from "./stored.ts";
export { type Ending, neverSent, unwritten } from "./ending.ts";
export { type Inverse, parseUndo, type Undo } from "./undo.ts";
export { Write } from "./write.ts";
