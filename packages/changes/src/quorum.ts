import type { NotifiedApprovals } from "@hubward/core/formats";
import type { ChangeSet } from "./change-set.ts";

/** Whoever has one of the names, or is in one of the groups. */
export interface Reviewers {
  names?: string[];
  groups?: string[];
}

/** The approvals that one rule wants. A set must meet each of its own. */
export interface Quorum {
  approvals: number;
  /** Any reviewer, if it names none. */
  reviewers?: Reviewers;
  /** It is wanted because the write could leak. */
  isForFlow?: boolean;
  /** The step of a composed set that wants it. */
  step?: string;
}

export interface Reviewer {
  name: string;
  groups?: string[];
  /** May deny whatever waits, whomever its rule names. */
  isOperator?: boolean;
}

/** One person's approval, with the groups that they were in when they gave it. */
export interface Vote extends Omit<Reviewer, "isOperator"> {
  time: number;
  reason?: string;
}

export type Tally = NotifiedApprovals;

const ANYONE: Quorum = { approvals: 1 };
/** The person at the store's own machine, who has proved no name. */
const AT_TERMINAL = "operator:";
const SIGNED_IN = /^user:/;

/** Whether it asks for more than the word of any one person. */
export function isParticular({ reviewers, approvals }: Quorum): boolean {
  return reviewers !== undefined || approvals > 1;
}

/** Someone who signs in at the issuer may also hold a key of the same name. In doubt, they are one. */
export function isSamePerson(one: string, other: string): boolean {
  return one.replace(SIGNED_IN, "").toLowerCase() === other.replace(SIGNED_IN, "").toLowerCase();
}

/** Keys and addresses are in lower case, however a policy spells them. */
function isNamed(name: string, written: string): boolean {
  return [name, name.replace(SIGNED_IN, "")].some((one) => one === written || one === written.toLowerCase());
}

export function countsFor(quorum: Quorum, { name, groups = [] }: Reviewer): boolean {
  // They could come again with a key, as a second person.
  if (name.startsWith(AT_TERMINAL)) return !isParticular(quorum);
  if (!quorum.reviewers) return true;
  const { names = [], groups: named = [] } = quorum.reviewers;
  return names.some((one) => isNamed(name, one)) || named.some((group) => groups.includes(group));
}

/** What the steps of `set` that are still to be sent want, each once. */
export function quorumsOf({ request, composition }: ChangeSet): Quorum[] {
  const all = (request?.of === "reviewer" && request.quorums) || [];
  const wanted = all.filter(({ step }) => step === undefined || !Object.hasOwn(composition?.leftOut ?? {}, step));
  return wanted.length > 0 ? distinct(wanted) : [ANYONE];
}

/** Two of a group are also one of it. */
function distinct(quorums: Quorum[]): Quorum[] {
  const ascending = quorums.toSorted((a, b) => a.approvals - b.approvals);
  return [...new Map(ascending.map((quorum) => [JSON.stringify(quorum.reviewers), quorum])).values()];
}

export function votesOf({ request, decision, state }: ChangeSet): Vote[] {
  if (request?.of !== "reviewer") return [];
  // Store 1 kept only the decision.
  return request.votes ?? (decision?.by && state !== "denied" ? [{ name: decision.by, time: decision.time }] : []);
}

/** The votes that count for anything. One that an edit of the policy has left out may count again after another. */
export function countedVotesOf(set: ChangeSet): Vote[] {
  const quorums = quorumsOf(set);
  return votesOf(set).filter((vote) => quorums.some((quorum) => countsFor(quorum, vote)));
}

/** The quorums that `set` has not met, each with the number of approvals that it lacks. */
export function missingFrom(set: ChangeSet, quorums: Quorum[] = quorumsOf(set)): Quorum[] {
  const votes = votesOf(set);
  return quorums
    .map((quorum) => ({
      ...quorum,
      approvals: quorum.approvals - votes.filter((vote) => countsFor(quorum, vote)).length,
    }))
    .filter(({ approvals }) => approvals > 0);
}

export function tallyOf(set: ChangeSet): Tally {
  const [missing, given] = [missingFrom(set), countedVotesOf(set)];
  const named = quorumsOf(set).flatMap(({ reviewers }) => reviewers ?? []);
  const all = (kind: keyof Reviewers): string[] => [...new Set(named.flatMap((reviewers) => reviewers[kind] ?? []))];
  const fromNamed = missing.reduce((sum, { reviewers, approvals }) => sum + (reviewers ? approvals : 0), 0);
  return {
    needed: given.length + Math.max(fromNamed, ...missing.map(({ approvals }) => approvals)),
    given: given.map(({ name, time }) => ({ by: name, at: new Date(time).toISOString() })),
    reviewers: named.length > 0 ? { names: all("names"), groups: all("groups") } : undefined,
    awaiting: set.state === "proposed" ? awaitingOf(set) : undefined,
  };
}

/** Says nothing of a set that any one reviewer can approve. */
export function awaitingOf(set: ChangeSet): string | undefined {
  if (!quorumsOf(set).some(isParticular)) return undefined;
  return describeQuorums(missingFrom(set), countedVotesOf(set).length > 0 ? "more " : "") || undefined;
}

/** Who has approved and who still must, in sentences. */
export function describeTally({ given, awaiting }: Tally): string | undefined {
  if (awaiting === undefined) return undefined;
  const names = new Intl.ListFormat("en").format(given.map(({ by }) => by));
  return `${names && `Approved so far by ${names}. `}It needs ${awaiting}.`;
}

export function describeQuorums(quorums: Quorum[], more = ""): string {
  const each = distinct(quorums).map(({ approvals, reviewers }) => {
    const { names = [], groups = [] } = reviewers ?? {};
    const whom = [...names, ...groups.map((group) => `the group ${group}`)];
    const from = new Intl.ListFormat("en", { type: "disjunction" }).format(whom) || "any reviewer";
    return `${approvals} ${more}${approvals === 1 ? "approval" : "approvals"} from ${from}`;
  });
  return each.join(", and ");
}
