import type { IssueSummary } from "@hubward/core";
import type { JsonObject } from "@hubward/core/internal";
import type { Params, Schemas, Writer } from "@hubward/github";
import type { Context, Draft, Plan, Write } from "../../../operation.ts";
import { type Revision, warnOfDropped } from "../../shared/changes.ts";
import { type IssueName, issueNamed, nameOf, readIssue, targetOf, toIssue } from "../issue.ts";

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
    const amendments = await Promise.all(amends.map(async (amend) => amend(subject)));
    return planOf(
      amendments.filter((amendment) => amendment !== undefined),
      subject,
    );
  };
}

function planOf(all: Amendment[], { name, issue, warn }: Subject): Plan<IssueSummary> {
  const amendments = all.filter(({ isEmpty }) => !isEmpty);
  const patch = merge(amendments, (amendment) => amendment.patch);
  const expected = merge(amendments, (amendment) => amendment.expected) ?? {};
  const steps = amendments.flatMap((amendment) => amendment.steps ?? []);
  if (patch) {
    steps.unshift({
      name: "update",
      run: (writer) =>
        writer.rest("PATCH /repos/{owner}/{repo}/issues/{issue_number}", { ...name, ...patch }).then(toIssue),
    });
  }
  const [only, ...others] = amendments;
  return {
    summary: `${(others.length === 0 && only?.verb) || "Update"} ${nameOf(issue)}`,
    target: targetOf(issue),
    change: {
      before: merge(amendments, ({ change }) => change.before),
      after: merge(amendments, ({ change }) => change.after),
      diff: amendments.find(({ change }) => change.diff)?.change.diff,
    },
    pins: merge(all, ({ pins }) => pins),
    unchanged: steps.length === 0 ? toIssue(issue) : undefined,
    async commit(writer, attempt) {
      const result = toIssue(issue);
      let isWhole = true;
      for (const [index, step] of steps.entries()) {
        const applied = await (index === 0 ? step.run(writer, name) : attempt(step.name, () => step.run(writer, name)));
        isWhole &&= applied !== undefined;
        Object.assign(result, applied);
      }
      if (isWhole) warnOfDropped(expected, { ...result, type: result.issue_type }, warn);
      return result;
    },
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
