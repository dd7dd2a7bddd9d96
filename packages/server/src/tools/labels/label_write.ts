import { Failure, resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";
import { ifExists } from "../shared/found.ts";
import { isDone, landed, unlessDeleted } from "../shared/recovery.ts";
import { toLabel } from "./label.ts";

const LABEL = "/repos/{owner}/{repo}/labels/{name}";

export const labelWrite: Handler<"label_write"> = {
  async create({ owner, repo, name, color, description }, context) {
    const after = { name, color: bare(color), description };
    const existing = await ifExists(context.github.rest(`GET ${LABEL}`, { owner, repo, name }));
    if (existing && !isDone(revise(existing, after), context))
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

  async update({ owner, repo, name, new_name, color, description, clear }, context) {
    const { github, interrupted } = context;
    const renamed =
      interrupted && new_name && (await ifExists(github.rest(`GET ${LABEL}`, { owner, repo, name: new_name })));
    // A name that differs only in case finds the label before it is renamed, too.
    if (renamed && renamed.id === interrupted.baseline.label_id && renamed.name !== interrupted.baseline.name)
      return landed(toLabel(renamed));
    const label = await github.rest(`GET ${LABEL}`, { owner, repo, name });
    const wanted = { color: color && bare(color), description: clear ? "" : description };
    const revision = revise(label, { name: new_name, ...wanted });
    return {
      summary: "Update a label",
      target: { name: label.name },
      change: revision.change,
      pins: { [labelResource(name)]: { ...revision.pins, label_id: label.id } },
      baseline: { label_id: label.id, name: label.name },
      unchanged: isDone(revision, context) ? toLabel(label) : undefined,
      commit: (writer) => writer.rest(`PATCH ${LABEL}`, { owner, repo, name, new_name, ...wanted }).then(toLabel),
    };
  },

  async delete({ owner, repo, name }, context) {
    const label = await unlessDeleted(context.github.rest(`GET ${LABEL}`, { owner, repo, name }), context);
    const deleted = context.interrupted?.baseline;
    // A label that has been made anew is another one.
    if (!label || (deleted && deleted.id !== label.node_id)) return landed({ name, ...deleted });
    return {
      summary: "Delete a label, and take it off every issue and pull request",
      target: { name: label.name, color: label.color, description: label.description },
      change: { before: { label: label.name }, after: { label: null } },
      pins: { [labelResource(name)]: { label_id: label.id } },
      baseline: { id: label.node_id, name: label.name, color: label.color, description: label.description },
      commit: (writer) => writer.rest(`DELETE ${LABEL}`, { owner, repo, name }).then(() => toLabel(label)),
    };
  },
};

function labelResource(name: string): string {
  return resource.inRepository("labels", name.toLowerCase());
}

function bare(color: string): string {
  return color.replace("#", "").toLowerCase();
}
