import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";
import { ifExists } from "../shared/found.ts";
import { toLabel } from "./label.ts";

const LABEL = "/repos/{owner}/{repo}/labels/{name}";

export const labelWrite: Handler<"label_write"> = {
  async create({ owner, repo, name, color, description }, { github }) {
    const after = { name, color: bare(color), description };
    const existing = await ifExists(github.rest(`GET ${LABEL}`, { owner, repo, name }));
    if (existing && !revise(existing, after).isEmpty)
      throw new Failure("conflict", "A label of that name exists already.", {
        hint: "To change it, use the method `update`.",
      });
    return {
      summary: "Create a label",
      change: { after },
      unchanged: existing && toLabel(existing),
      commit: (writer) => writer.rest("POST /repos/{owner}/{repo}/labels", { owner, repo, ...after }).then(toLabel),
    };
  },

  async update({ owner, repo, name, new_name, color, description, clear }, { github }) {
    const label = await github.rest(`GET ${LABEL}`, { owner, repo, name });
    const wanted = { color: color && bare(color), description: clear ? "" : description };
    const { change, pins, isEmpty } = revise(label, { name: new_name, ...wanted });
    return {
      summary: "Update a label",
      target: { name: label.name },
      change,
      pins: { ...pins, label_id: label.id },
      unchanged: isEmpty ? toLabel(label) : undefined,
      commit: (writer) => writer.rest(`PATCH ${LABEL}`, { owner, repo, name, new_name, ...wanted }).then(toLabel),
    };
  },

  async delete({ owner, repo, name }, { github }) {
    const label = await github.rest(`GET ${LABEL}`, { owner, repo, name });
    return {
      summary: "Delete a label, and take it off every issue and pull request",
      target: { name: label.name, color: label.color, description: label.description },
      change: { before: { label: label.name }, after: { label: null } },
      pins: { label_id: label.id },
      commit: (writer) => writer.rest(`DELETE ${LABEL}`, { owner, repo, name }).then(() => toLabel(label)),
    };
  },
};

function bare(color: string): string {
  return color.replace("#", "").toLowerCase();
}
