import { invalidArguments, resembles } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import { fingerprint } from "../../shared/changes.ts";
import { toIssue } from "../issue.ts";
import type { Amend, Step } from "./amendment.ts";
import { restoreNames } from "./restoration.ts";

// These use GitHub's routes for adding and removing, so what others change meanwhile is kept.

export function adjustLabels(add: string[] | undefined, remove: string[] | undefined): Amend {
  const namesOf = (labels: Schemas["label"][]): { labels: string[] } => ({ labels: labels.map(({ name }) => name) });
  return adjust(
    "labels",
    { add, remove },
    {
      add: (labels) => ({
        name: "add labels",
        run: (writer, issue) =>
          writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", { ...issue, labels }).then(namesOf),
      }),
      remove: (labels) =>
        labels.map((name) => ({
          name: `remove the label ${name}`,
          run: (writer, issue) =>
            writer
              .rest("DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}", { ...issue, name })
              .then(namesOf),
        })),
    },
  );
}

export function adjustAssignees(add: string[] | undefined, remove: string[] | undefined): Amend {
  const step =
    (method: "POST" | "DELETE") =>
    (assignees: string[]): Step => ({
      name: `${method === "POST" ? "add" : "remove"} assignees`,
      run: (writer, issue) =>
        writer
          .rest(`${method} /repos/{owner}/{repo}/issues/{issue_number}/assignees`, { ...issue, assignees })
          .then(toIssue),
    });
  return adjust("assignees", { add, remove }, { add: step("POST"), remove: step("DELETE") });
}

function adjust(
  member: "labels" | "assignees",
  { add = [], remove = [] }: { add?: string[]; remove?: string[] },
  stepsTo: Record<"add" | "remove", (names: string[]) => Step | Step[]>,
): Amend {
  const both = add.find((name) => hasName(remove, name));
  if (both !== undefined)
    throw invalidArguments(`${JSON.stringify(both)} is in both \`add_${member}\` and \`remove_${member}\``);
  return ({ issue, warn, interrupted }) => {
    const current = toIssue(issue)[member] ?? [];
    const added = add.filter((name, index) => !hasName([...current, ...add.slice(0, index)], name));
    const removed = current.filter((name) => hasName(remove, name));
    // Removing what is not there is no fault, but a name that is nearly there is likely a slip.
    for (const name of interrupted ? [] : remove.filter((one) => !hasName(current, one))) {
      const meant = current.find((one) => !removed.includes(one) && resembles(name, one));
      if (meant)
        warn(`#${issue.number} has no ${JSON.stringify(name)} to remove. Did you mean ${JSON.stringify(meant)}?`);
    }
    const names = [...current.filter((name) => !removed.includes(name)), ...added];
    const after = { [member]: names };
    // Removing comes first, to make room: an issue has at most ten assignees.
    const steps = [
      removed.length > 0 ? stepsTo.remove(removed) : [],
      added.length > 0 ? stepsTo.add(added) : [],
    ].flat();
    return {
      change: { before: { [member]: current }, after },
      pins: add.length + remove.length > 0 ? { [member]: fingerprint([added, removed]) } : {},
      isEmpty: steps.length === 0,
      isRelative: true,
      steps,
      expected: after,
      restore: restoreNames(member, current, names),
    };
  };
}

export function hasName(names: string[], wanted: string): boolean {
  return names.some((name) => name.toLowerCase() === wanted.toLowerCase());
}
