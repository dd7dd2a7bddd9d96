import type { Edit, Intent } from "@hubward/core";
import { invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { warnOfNewLabels } from "../../labels/label.ts";
import { revise } from "../../shared/changes.ts";
import { editBaseline, isEdited } from "../../shared/recovery.ts";
import { asStored, reversalOf } from "../../shared/reversal.ts";
import { rewriteBody } from "../../shared/rewrite.ts";
import { toIssue } from "../issue.ts";
import type { Amend } from "./amendment.ts";
import { hasIntent, toRestIntent, withIntents } from "./intent.ts";
import { hasName } from "./members.ts";
import { type Restore, restoreNames } from "./restoration.ts";

// Throughout, `undefined` leaves an attribute alone and `null` clears it.

export function setTitle(title: string | undefined): Amend {
  return ({ issue }) => ({
    ...revise(issue, { title }),
    patch: { title },
    restore(result) {
      const old = reversalOf(issue, asStored({ title: title?.trim() }, result));
      return old && { args: { title: old.was("title") }, expects: old.expects };
    },
  });
}

export function setBody(wanted: { body?: string; edits?: Edit[] }, isCleared = false): Amend {
  if (isCleared && wanted.edits) throw invalidArguments("The body is both edited and named in `clear`");
  return (subject) => {
    const { issue, interrupted } = subject;
    if (isEdited(issue.body, interrupted)) return revise(issue, { body: issue.body ?? null });
    const { body, shownBody } = isCleared ? { body: null, shownBody: "" } : rewriteBody(issue.body, wanted, subject);
    const baseline = wanted.edits && editBaseline(issue.body, body);
    const restore: Restore = (result) => {
      const old = reversalOf(issue, asStored({ body }, result));
      return old && { args: { body: old.was("body"), clear: old.cleared("body") }, expects: old.expects };
    };
    return { ...revise(issue, { body }, shownBody), patch: { body }, baseline, restore };
  };
}

export function setNames(member: "labels" | "assignees", names: string[] | undefined): Amend {
  const wanted = { [member]: names };
  return ({ issue }) => {
    const current = toIssue(issue);
    const restore = names && restoreNames(member, current[member] ?? [], names);
    return { ...revise(current, wanted), patch: wanted, expected: wanted, restore };
  };
}

/** The same, where each name may come with an intent. A name that is only suggested does not join the set. */
export function setChoices(member: "labels" | "assignees", choices: (Intent & { name: string })[]): Amend {
  const key = member === "labels" ? "name" : "login";
  const entries = choices.map((choice) =>
    hasIntent(choice) ? { [key]: choice.name, ...toRestIntent(choice) } : choice.name,
  );
  return ({ issue, warn }) => {
    const current = toIssue(issue);
    const kept = choices.filter(({ name, is_suggestion }) => !is_suggestion || hasName(current[member] ?? [], name));
    const names = kept.map(({ name }) => name);
    const wanted = { [member]: names };
    const restore = restoreNames(member, current[member] ?? [], names);
    const revision = revise(current, wanted);
    const isEmpty = revision.isEmpty && kept.length === choices.length;
    return withIntents(
      { ...revision, isEmpty, patch: { [member]: entries }, expected: wanted, restore },
      member === "labels" ? "Label" : "Assignee",
      choices.map((choice) => [choice.name, choice]),
      warn,
    );
  };
}

/** Amends nothing, but runs beside what does. */
export function checkLabels(names: string[] | undefined): Amend {
  return (subject) =>
    warnOfNewLabels(subject.name, names, subject).then((undoLeaves) => ({ ...revise({}, {}), undoLeaves }));
}

export function setType(type: string | null | undefined, intent: Intent = {}): Amend {
  return ({ issue, warn }) => {
    const current = issue.type?.name;
    const wanted = { type: type && type.toLowerCase() === current?.toLowerCase() ? current : type };
    const patch = hasIntent(intent) ? { type: { value: type, ...toRestIntent(intent) } } : wanted;
    const restore: Restore = (result) => {
      const old = reversalOf({ type: current }, asStored(wanted, result && { type: result.issue_type }));
      return old && { args: { type: old.was("type"), clear: old.cleared("type") }, expects: old.expects };
    };
    return withIntents(
      {
        ...revise({ type: current }, wanted),
        patch,
        expected: wanted,
        restore: intent.is_suggestion ? undefined : restore,
      },
      "Type",
      [["the type", intent]],
      warn,
    );
  };
}

export function setMilestone(number: number | null | undefined): Amend {
  return async ({ name, issue, github }) => {
    const wanted = { milestone: number && (await milestoneTitle(name, number, github)) };
    const current = { milestone: issue.milestone?.title };
    const restore: Restore = (result) => {
      const old = reversalOf(current, asStored(wanted, result));
      return (
        old && { args: { milestone: issue.milestone?.number, clear: old.cleared("milestone") }, expects: old.expects }
      );
    };
    return { ...revise(current, wanted), patch: { milestone: number }, expected: wanted, restore };
  };
}

/** Calls name a milestone by its number, and people by its title. */
export async function milestoneTitle(
  { owner, repo }: RepositoryName,
  milestone_number: number,
  github: Reader,
): Promise<string> {
  return (
    await github.rest("GET /repos/{owner}/{repo}/milestones/{milestone_number}", { owner, repo, milestone_number })
  ).title;
}
