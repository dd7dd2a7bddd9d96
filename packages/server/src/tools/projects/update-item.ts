import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { landed } from "../shared/recovery.ts";
import { actionOf, assignmentOf } from "./assignment.ts";
import { referenceIn } from "./find-item.ts";
import { isPublic, planUpdate } from "./item-update.ts";
import { itemResource, nameOf, targetOf } from "./item.ts";
import { projectToChange } from "./project.ts";

export const updateItem: Handler<"projects_write">["update_project_item"] = async (input, context) => {
  const { github, interrupted } = context;
  const project = await projectToChange(input, github);
  const assignment = await assignmentOf(input, project, github);
  const { item, before, isNeeded, apply } = await planUpdate(referenceIn(input), assignment, project, github);
  const { field, shown } = assignment;
  const value = fingerprint(before);
  // Among options of one name, only the change to that name shows that an interrupted attempt has landed.
  if (interrupted && before === shown && value !== interrupted.baseline.value) return landed(item);
  return {
    summary: `${actionOf(assignment)} of ${nameOf(item)} in ${project.name}`,
    public: await isPublic([item], assignment, project, github),
    target: targetOf(item, project.target),
    change: { before: { field: field.name, value: before }, after: { field: field.name, value: shown } },
    pins: { [itemResource(item)]: { item_id: item.id, field_id: field.id, value } },
    baseline: { value },
    unchanged: isNeeded ? undefined : item,
    commit: apply,
  };
};
