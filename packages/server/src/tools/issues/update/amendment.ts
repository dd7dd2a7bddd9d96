import type { IssueSummary } from "@hubward/core";
import { Failure, isObject, type JsonObject, resource } from "@hubward/core/internal";
import type { Params, Schemas, Writer } from "@hubward/github";
import type { Context, Draft, Plan, Write } from "../../../operation.ts";
import { type Revision, warnOfDropped } from "../../shared/changes.ts";
import { isDone } from "../../shared/recovery.ts";
import { type IssueName, issueNamed, nameOf, readIssue, targetOf, toIssue } from "../issue.ts";
import { type Suggestion, traceSuggestion } from "../suggestions.ts";
import { type Restore, wayBack } from "./restoration.ts";

/** The issue that is being updated: as the caller named it, and as GitHub has it now. */
export interface Subject extends Context {
  name: IssueName;
  issue: Schemas["issue"];
}

/** A change to one aspect of an issue. An update is any number of them under one preview. */
export interface Amendment extends Revision {
  /** Its share of the one request that sets most attributes, so that they change together or not at all. */
  patch?: Omit<Params<"PATCH /repos/{owner}/{repo}/issues/{issue_number}">, keyof IssueName>;
  /** Requests of its own, which follow that one. */
  steps?: Step[];
  /** Members that the result should have, which GitHub may leave as they were without a word. */
  expected?: JsonObject;
  /** Names the update when this is all of it: "Close". */
  verb?: string;
  /** It adds to a set or takes from it, and so overwrites nothing that others have done. */
  isRelative?: boolean;
  /** What it only suggests, which the issue itself does not show. */
  suggestion?: Suggestion;
  /** Its share of the plan's baseline. */
  baseline?: JsonObject;
  restore?: Restore;
  /** What `restore` does not take back. */
  undoLeaves?: string;
}

export interface Step {
  name: string;
  /** Gives the members of the issue that GitHub reports back. */
  run: (writer: Writer, issue: IssueName) => Promise<Partial<Draft<IssueSummary>>>;
}

export type Amend = (subject: Subject) => Amendment | undefined | Promise<Amendment | undefined>;

/** Makes an operation of a function that says how its arguments amend an issue. */
export function amending<Input extends IssueName>(amendsFor: (input: Input) => Amend[]): Write<Input, IssueSummary> {
  return async (input, context) => {
    const amends = amendsFor(input);
    const subject = { ...context, name: issueNamed(input), issue: await readIssue(input, context.github) };
    const amendments = await Promise.all(amends.map(async (amend) => trace(await amend(subject), subject)));
    return planOf(
      amendments.filter((amendment) => amendment !== undefined),
      subject,
    );
  };
}

async function trace(amendment: Amendment | undefined, subject: Subject): Promise<Amendment | undefined> {
  if (!amendment?.suggestion || amendment.isEmpty) return amendment;
  const { baseline, isMade } = await traceSuggestion(subject.issue, amendment.suggestion, subject);
  return { ...amendment, baseline, isEmpty: isMade, isCosmetic: false };
}

function planOf(all: Amendment[], subject: Subject): Plan<IssueSummary> {
  const { name, issue, warn } = subject;
  const amendments = all.filter((amendment) => !isDone(amendment, subject));
  // Since an interrupted attempt, what has moved is either its own work or someone else's, which must stay.
  const moved = all.filter((amendment) => hasMoved(amendment, subject));
  const overtaken = moved.filter((amendment) => amendments.includes(amendment) && !amendment.isRelative);
  const resumes = moved.length > overtaken.length;
  const steps = [...stepsOf(amendments.filter((one) => !overtaken.includes(one))), ...overtaken.map(refusing)];
  const expected = merge(amendments, (amendment) => amendment.expected) ?? {};
  const pins = merge(all, (amendment) => amendment.pins) ?? {};
  for (const amendment of amendments) warnOfEmptied(amendment, warn);
  const [only, ...others] = amendments;
  return {
    summary: `${(others.length === 0 && only?.verb) || "Update"} ${nameOf(issue)}`,
    target: targetOf(issue),
    change: {
      before: merge(amendments, ({ change }) => change.before),
      after: merge(amendments, ({ change }) => change.after),
      diff: amendments.find(({ change }) => change.diff)?.change.diff,
    },
    pins: { [resource.issue(issue.number)]: pins },
    baseline: { ...merge(all, ({ baseline }) => baseline), pins },
    unchanged: steps.length === 0 ? toIssue(issue) : undefined,
    resumes,
    ...wayBack(all, subject),
    async commit(writer, attempt) {
      const result = toIssue(issue);
      let isWhole = true;
      for (const [index, step] of steps.entries()) {
        const isFirst = index === 0 && !resumes;
        const applied = await (isFirst ? step.run(writer, name) : attempt(step.name, () => step.run(writer, name)));
        isWhole &&= applied !== undefined;
        Object.assign(result, applied);
      }
      if (isWhole) warnOfDropped(expected, { ...result, type: result.issue_type }, warn);
      return result;
    },
  };
}

/** A model that fills in every argument sends empty lists without meaning to clear anything. */
function warnOfEmptied({ change: { before = {}, after = {} }, isRelative }: Amendment, warn: Subject["warn"]): void {
  for (const name of isRelative ? [] : ["labels", "assignees"]) {
    const [had, has] = [before[name], after[name]];
    if (Array.isArray(had) && Array.isArray(has) && has.length === 0)
      warn(`This removes all ${name}: ${had.join(", ")}.`);
  }
}

function stepsOf(amendments: Amendment[]): Step[] {
  const patch = merge(amendments, (amendment) => amendment.patch);
  const update: Step = {
    name: "update",
    run: (writer, name) =>
      writer.rest("PATCH /repos/{owner}/{repo}/issues/{issue_number}", { ...name, ...patch }).then(toIssue),
  };
  return [...(patch ? [update] : []), ...amendments.flatMap((amendment) => amendment.steps ?? [])];
}

function hasMoved({ pins }: Amendment, { interrupted }: Subject): boolean {
  const earlier = interrupted?.baseline.pins;
  return isObject(earlier) && Object.entries(pins).some(([name, value]) => earlier[name] !== value);
}

function refusing({ pins }: Amendment): Step {
  const names = Object.keys(pins).join(", ");
  const hint = "Read the issue again, and let the user decide whether this is still wanted.";
  return {
    name: `set ${names}`,
    run: () => Promise.reject(new Failure("stale", `Changed on GitHub since the first attempt: ${names}.`, { hint })),
  };
}

function merge<Part extends object>(
  amendments: Amendment[],
  partOf: (amendment: Amendment) => Part | undefined,
): Part | undefined {
  return amendments
    .map(partOf)
    .reduce((whole, part) => (whole && part ? { ...whole, ...part } : (whole ?? part)), undefined);
}
