import type { ProjectsWriteUpdateProjectItemsOutput } from "@hubward/core";
import { resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { undoing } from "../shared/reversal.ts";
import { actionOf, readAssignment } from "./assignment.ts";
import { batchBaseline, gather, isUpdate, report, resume, run } from "./batch.ts";
import { inverseOf, isPublic, NAMESAKES, planUpdate } from "./item-update.ts";
import { nameOf } from "./item.ts";
import { projectToChange } from "./project.ts";

export const updateItems: Handler<"projects_write">["update_project_items"] = async (input, context) => {
  const { isStaged, github, interrupted } = context;
  const project = await projectToChange(input, github, isStaged);
  const assignment = await readAssignment(input, project, github);
  const planned = await gather(input.items.map((item) => planUpdate(item, assignment, project, github)));
  const resumed = interrupted && resume(planned, assignment, interrupted);
  const entries = resumed ?? planned;
  const updates = entries.filter(isUpdate);
  const needed = updates.filter(({ isNeeded }) => isNeeded);

  const { field, shown } = assignment;
  const skipped = entries.flatMap((entry, index) => (isUpdate(entry) ? [] : `items[${index}]: ${entry.message}`));
  return {
    summary: `${actionOf(assignment)} of ${needed.length} of ${entries.length} items in ${project.name}`,
    public: await isPublic(
      needed.map(({ item }) => item),
      assignment,
      project,
      github,
    ),
    target: {
      ...project.target,
      repositories: [...new Set(updates.flatMap(({ item }) => item.content?.repository ?? []))],
      ...(skipped.length > 0 && { skipped }),
    },
    change: {
      before: {
        field: field.name,
        values: Object.fromEntries(needed.map(({ item, before }) => [nameOf(item), before])),
      },
      after: { field: field.name, value: shown },
    },
    pins: {
      [resource.elsewhere("project", project.id)]: {
        field_id: field.id,
        values: fingerprint(updates.map(({ item, before }) => [item.id, before])),
      },
    },
    baseline: batchBaseline(needed),
    resumes: resumed !== undefined,
    unchanged: needed.length === 0 ? report(entries) : undefined,
    ...undoing<ProjectsWriteUpdateProjectItemsOutput>(context, (result) =>
      needed
        .filter((update) => result?.results[entries.indexOf(update)]?.status !== "failed")
        .flatMap((update) => inverseOf(update, assignment, input)),
    ),
    undoLeaves: needed.some((update) => inverseOf(update, assignment, input).length === 0) ? NAMESAKES : undefined,
    commit: async (writer, attempt) => report(await run(entries, writer, attempt)),
  };
};
