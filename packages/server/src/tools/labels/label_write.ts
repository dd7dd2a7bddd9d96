import type { Inverse } from "@hubward/changes";
import type { Label } from "@hubward/core";
import { Failure, type RepositoryName, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft, Handler, Pins } from "../../operation.ts";
import { fingerprint, revise } from "../shared/changes.ts";
import { ifExists } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { isDone, landed, unlessDeleted } from "../shared/recovery.ts";
import { asStored, reversalOf, undoing } from "../shared/reversal.ts";
import { toLabel } from "./label.ts";

const LABEL = "/repos/{owner}/{repo}/labels/{name}";
const MAX_BEARERS = 99;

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
      undoWith: (made) => [
        inverse(
          "label_write",
          { method: "delete", owner, repo, name: made.name },
          { [labelResource(made.name)]: deletionPins(made, []) },
        ),
      ],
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
      ...undoing<Label>(context, (result) => {
        const now = result?.name ?? new_name ?? label.name;
        const old = reversalOf(label, asStored({ name: new_name, ...wanted }, result));
        if (!old) return [];
        const { was, cleared, expects } = old;
        const args = {
          new_name: was("name"),
          color: was("color"),
          description: was("description"),
          clear: cleared("description"),
        };
        const pins = { [labelResource(now)]: { ...expects, label_id: label.id } };
        return [inverse("label_write", { method: "update", owner, repo, name: now, ...args }, pins)];
      }),
      commit: (writer) => writer.rest(`PATCH ${LABEL}`, { owner, repo, name, new_name, ...wanted }).then(toLabel),
    };
  },

  async delete({ owner, repo, name }, context) {
    const label = await unlessDeleted(context.github.rest(`GET ${LABEL}`, { owner, repo, name }), context);
    const deleted = context.interrupted?.baseline;
    // A label that has been made anew is another one.
    if (!label || (deleted && deleted.id !== label.node_id)) return landed({ name, ...deleted });
    const bearers = await readBearers({ owner, repo }, label.name, context.github);
    return {
      summary: "Delete a label, and take it off every issue and pull request",
      target: { name: label.name, color: label.color, description: label.description },
      change: { before: { label: label.name }, after: { label: null } },
      pins: { [labelResource(name)]: { label_id: label.id, ...deletionPins(toLabel(label), bearers) } },
      baseline: { id: label.node_id, name: label.name, color: label.color, description: label.description },
      undo: bearers && remaking({ owner, repo }, label, bearers),
      irreversible: bearers ? undefined : "The issues that have this label cannot all be listed.",
      commit: (writer) => writer.rest(`DELETE ${LABEL}`, { owner, repo, name }).then(() => toLabel(label)),
    };
  },
};

/** The numbers of the issues and pull requests that have a label, if they are few enough to label again. */
async function readBearers(repository: RepositoryName, name: string, github: Reader): Promise<number[] | undefined> {
  // GitHub would take it for a list of labels.
  if (name.includes(",")) return undefined;
  const filter = { ...repository, labels: name, state: "all" } as const;
  const issues = await github.all("GET /repos/{owner}/{repo}/issues", filter, { limit: MAX_BEARERS + 1 });
  return issues.length > MAX_BEARERS ? undefined : issues.map(({ number }) => number);
}

function remaking(
  repository: RepositoryName,
  { name, color, description }: Schemas["label"],
  bearers: number[],
): Inverse[] {
  return [
    inverse("label_write", { method: "create", ...repository, name, color, description: description || undefined }),
    ...bearers.map((issue_number) =>
      inverse("issue_write", { method: "update", ...repository, issue_number, add_labels: [name] }),
    ),
  ];
}

function deletionPins({ id, color, description }: Draft<Label>, bearers: number[] | undefined): Pins[string] {
  return { label: fingerprint([id, color, description || ""]), issues: bearers?.length ?? "many" };
}

function labelResource(name: string): string {
  return resource.inRepository("labels", name.toLowerCase());
}

function bare(color: string): string {
  return color.replace("#", "").toLowerCase();
}
