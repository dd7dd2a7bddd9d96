import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";

export const milestoneWrite: Handler<"milestone_write"> = {
  async create({ owner, repo, title, description, state, due_on }) {
    const wanted = { title, description, state };
    return {
      summary: "Create a milestone",
      change: { after: { ...wanted, due_on: dayOf(due_on) } },
      commit: (writer) =>
        writer.rest("POST /repos/{owner}/{repo}/milestones", { owner, repo, ...wanted, due_on: noonOf(due_on) }),
    };
  },

  async update({ owner, repo, milestone_number, title, description, state, due_on, clear }, { github }) {
    const name = { owner, repo, milestone_number };
    const milestone = await github.rest("GET /repos/{owner}/{repo}/milestones/{milestone_number}", name);
    const wanted = { title, description: clear ? "" : description, state };
    const { change, pins, isEmpty } = revise(
      { ...milestone, due_on: dayOf(milestone.due_on) },
      { ...wanted, due_on: dayOf(due_on) },
    );
    return {
      summary: `Update milestone ${milestone_number}`,
      target: {
        number: milestone.number,
        title: milestone.title,
        user: milestone.creator?.login,
        html_url: milestone.html_url,
      },
      change,
      pins,
      unchanged: isEmpty ? milestone : undefined,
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
