import type { Inverse } from "@hubward/changes";
import { Failure, type JsonObject, resource } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Handler, Pins } from "../../operation.ts";
import { fingerprint, isSameText, revise } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { isDone, landed, readViewer, unlessDeleted } from "../shared/recovery.ts";
import { asStored, reversalOf, undoing } from "../shared/reversal.ts";

const MILESTONE = "/repos/{owner}/{repo}/milestones/{milestone_number}";
const STAYS_DUE = "GitHub's API has no way to take a milestone's due date off again.";

export const milestoneWrite: Handler<"milestone_write"> = {
  async create({ owner, repo, title, description, state, due_on }, { github, interrupted }) {
    const milestones = await github.all("GET /repos/{owner}/{repo}/milestones", { owner, repo, state: "all" });
    const existing = milestones.find((milestone) => isSameText(milestone.title, title));
    const undoWith = (made: { number: number }): Inverse[] => {
      const stored = asStored(
        { title, description: description ?? null, state: state ?? "open", due_on: due_on ?? null },
        made,
      );
      const expects = { [milestoneResource(made.number)]: deletionPins(stored, 0) };
      return [inverse("milestone_write", { method: "delete", owner, repo, milestone_number: made.number }, expects)];
    };
    // Titles are unique, and no attempt is sent while this one is taken.
    if (existing && interrupted && existing.creator?.login === (await readViewer(github)))
      return { ...landed(existing), undoWith };
    if (existing) {
      throw new Failure("conflict", `Milestone ${existing.number} has that title already.`, {
        hint: "To change it, use the method `update`.",
      });
    }
    const wanted = { title, description, state };
    return {
      summary: "Create a milestone",
      change: { after: { ...wanted, due_on: dayOf(due_on) } },
      undoWith,
      commit: (writer) =>
        writer.rest("POST /repos/{owner}/{repo}/milestones", { owner, repo, ...wanted, due_on: noonOf(due_on) }),
    };
  },

  async update({ owner, repo, milestone_number, title, description, state, due_on, clear }, context) {
    const name = { owner, repo, milestone_number };
    const milestone = await context.github.rest(`GET ${MILESTONE}`, name);
    const wanted = { title, description: clear ? "" : description, state };
    if (state === "closed" && milestone.state === "open" && milestone.open_issues > 0)
      context.warn(`Issues and pull requests that are still open in this milestone: ${milestone.open_issues}.`);
    const current = { ...milestone, due_on: dayOf(milestone.due_on) };
    const revision = revise(current, { ...wanted, due_on: dayOf(due_on) });
    const isDueAnew = due_on !== undefined && current.due_on === undefined;
    const wayBack = undoing<object>(context, (result) => {
      const old = reversalOf(current, { ...asStored(wanted, result), due_on: isDueAnew ? undefined : dayOf(due_on) });
      if (!old) return [];
      const { was, cleared, expects } = old;
      const args = { title: was("title"), description: was("description"), state: was("state"), due_on: was("due_on") };
      const pins = { [milestoneResource(milestone_number)]: expects };
      return [inverse("milestone_write", { method: "update", ...name, ...args, clear: cleared("description") }, pins)];
    });
    return {
      summary: `Update milestone ${milestone_number}`,
      target: targetOf(milestone),
      change: revision.change,
      pins: { [milestoneResource(milestone_number)]: revision.pins },
      unchanged: isDone(revision, context) ? milestone : undefined,
      ...wayBack,
      ...(isDueAnew && (wayBack.undo?.length ? { undoLeaves: STAYS_DUE } : { irreversible: STAYS_DUE })),
      commit: (writer) =>
        writer.rest(`PATCH ${MILESTONE}`, {
          ...name,
          ...wanted,
          due_on: noonOf(due_on),
        }),
    };
  },

  async delete({ owner, repo, milestone_number }, context) {
    const name = { owner, repo, milestone_number };
    const result = { number: milestone_number, deleted: true };
    const milestone = await unlessDeleted(context.github.rest(`GET ${MILESTONE}`, name), context);
    if (!milestone) return landed(result);
    const issues = milestone.open_issues + milestone.closed_issues;
    if (issues > 0) context.warn(`Issues and pull requests that lose this milestone: ${issues}.`);
    return {
      summary: `Delete milestone ${milestone_number}`,
      target: targetOf(milestone),
      change: { before: { milestone: milestone.title }, after: { milestone: null } },
      pins: { [milestoneResource(milestone_number)]: deletionPins(milestone, issues) },
      commit: (writer) => writer.rest(`DELETE ${MILESTONE}`, name).then(() => result),
    };
  },
};

function targetOf({ number, title, creator, html_url }: Schemas["milestone"]): JsonObject {
  return { number, title, user: creator?.login, html_url };
}

function milestoneResource(number: number): string {
  return resource.inRepository("milestones", number);
}

function deletionPins({ title, description, state, due_on }: JsonObject, issues: number): Pins[string] {
  return { milestone: fingerprint([title, description, state, due_on]), issues };
}

function dayOf(time: string | null | undefined): string | undefined {
  return time?.slice(0, "2026-01-31".length);
}

/** A milestone is due on a day, and midnight UTC is still the day before in the Americas. */
function noonOf(time: string | undefined): string | undefined {
  return time && `${dayOf(time)}T12:00:00Z`;
}
