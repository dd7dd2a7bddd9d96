import { Failure, resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { isSameText, revise } from "../shared/changes.ts";
import { isDone, landed, readViewer } from "../shared/recovery.ts";

export const milestoneWrite: Handler<"milestone_write"> = {
  async create({ owner, repo, title, description, state, due_on }, { github, interrupted }) {
    const milestones = await github.all("GET /repos/{owner}/{repo}/milestones", { owner, repo, state: "all" });
    const existing = milestones.find((milestone) => isSameText(milestone.title, title));
    // Titles are unique, and no attempt is sent while this one is taken.
    if (existing && interrupted && existing.creator?.login === (await readViewer(github))) return landed(existing);
    if (existing) {
      throw new Failure("conflict", `Milestone ${existing.number} has that title already.`, {
        hint: "To change it, use the method `update`.",
      });
    }
    const wanted = { title, description, state };
    return {
      summary: "Create a milestone",
      change: { after: { ...wanted, due_on: dayOf(due_on) } },
      commit: (writer) =>
        writer.rest("POST /repos/{owner}/{repo}/milestones", { owner, repo, ...wanted, due_on: noonOf(due_on) }),
    };
  },

  async update({ owner, repo, milestone_number, title, description, state, due_on, clear }, context) {
    const name = { owner, repo, milestone_number };
    const milestone = await context.github.rest("GET /repos/{owner}/{repo}/milestones/{milestone_number}", name);
    const wanted = { title, description: clear ? "" : description, state };
    if (state === "closed" && milestone.state === "open" && milestone.open_issues > 0)
      context.warn(`Issues and pull requests that are still open in this milestone: ${milestone.open_issues}.`);
    const revision = revise({ ...milestone, due_on: dayOf(milestone.due_on) }, { ...wanted, due_on: dayOf(due_on) });
    return {
      summary: `Update milestone ${milestone_number}`,
      target: {
        number: milestone.number,
        title: milestone.title,
        user: milestone.creator?.login,
        html_url: milestone.html_url,
      },
      change: revision.change,
      pins: { [resource.inRepository("milestones", milestone.number)]: revision.pins },
      unchanged: isDone(revision, context) ? milestone : undefined,
      commit: (writer) =>
        writer.rest("PATCH /repos/{owner}/{repo}/milestones/{milestone_number}", {
          ...name,
          ...wanted,
          due_on: noonOf(due_on),
        }),
    };
  },
};

function dayOf(time: string | null | undefined): string | undefined {
  return time?.slice(0, "2026-01-31".length);
}

/** A milestone is due on a day, and midnight UTC is still the day before in the Americas. */
function noonOf(time: string | undefined): string | undefined {
  return time && `${dayOf(time)}T12:00:00Z`;
}
