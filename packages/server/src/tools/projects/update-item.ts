import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { actionOf, assignmentOf } from "./assignment.ts";
import { referenceIn } from "./find-item.ts";
import { planUpdate } from "./item-update.ts";
import { nameOf, targetOf } from "./item.ts";
import { projectToChange } from "./project.ts";

export const updateItem: Handler<"projects_write">["update_project_item"] = async (input, { github }) => {
  const project = await projectToChange(input, github);
  const assignment = await assignmentOf(input, project, github);
  const { item, before, isNeeded, apply } = await planUpdate(referenceIn(input), assignment, project, github);
  const { field, shown } = assignment;
  return {
    summary: `${actionOf(assignment)} of ${nameOf(item)} in ${project.name}`,
    target: targetOf(item, project.target),
    change: { before: { field: field.name, value: before }, after: { field: field.name, value: shown } },
    pins: { item_id: item.id, field_id: field.id, value: fingerprint(before) },
    unchanged: isNeeded ? undefined : item,
    commit: apply,
  };
};
