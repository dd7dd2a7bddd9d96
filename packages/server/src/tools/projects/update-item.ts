import type { ProjectItem, ProjectItemReference, ProjectsWriteInput } from "@hubward/core";
import type { Context, Handler, Plan } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { landed } from "../shared/recovery.ts";
import { actionOf, readAssignment } from "./assignment.ts";
import { referenceIn } from "./find-item.ts";
import { inverseOf, isPublic, NAMESAKES, occupancyPins, planUpdate } from "./item-update.ts";
import { itemResource, nameOf, targetOf } from "./item.ts";
import { projectToChange } from "./project.ts";

export const updateItem: Handler<"projects_write">["update_project_item"] = (input, context) =>
  planAssignment(referenceIn(input), input, context);

export async function planAssignment(
  reference: ProjectItemReference,
  input: ProjectsWriteInput & { project_number: number },
  { isStaged, github, interrupted, readForBatch }: Context,
): Promise<Plan<ProjectItem>> {
  const { owner, project_number, updated_field, clear } = input;
  const { project, assignment } = await readForBatch(
    ["assignment", owner, project_number, updated_field, clear],
    async () => {
      const opened = await projectToChange(input, github, isStaged);
      return { project: opened, assignment: await readAssignment(input, opened, github) };
    },
  );
  const update = await planUpdate(reference, assignment, project, github);
  const { item, before, isNeeded, apply } = update;
  const undo = inverseOf(update, assignment, input);
  const { field, shown } = assignment;
  const value = fingerprint(before);
  // Among options of one name, only the change to that name shows that an interrupted attempt has landed.
  if (interrupted && before === shown && value !== interrupted.baseline.value) return landed(item);
  return {
    summary: `${actionOf(assignment)} of ${nameOf(item)} in ${project.name}`,
    public: await isPublic([item], assignment, project, github),
    target: targetOf(item, project.target),
    change: { before: { field: field.name, value: before }, after: { field: field.name, value: shown } },
    pins: {
      [itemResource(item)]: { item_id: item.id, field_id: field.id, value },
      ...occupancyPins(project, item, field, before),
    },
    baseline: { value },
    unchanged: isNeeded ? undefined : item,
    undo,
    irreversible: undo.length === 0 ? NAMESAKES : undefined,
    commit: apply,
  };
}
