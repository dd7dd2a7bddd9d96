import type { ProjectItem, ProjectsWriteUpdateProjectItemsOutput } from "@hubward/core";
import type { Draft, Handler } from "../../operation.ts";
import { onlyEntry } from "../shared/batch.ts";
import { planAssignment } from "./update-item.ts";

export const updateItems: Handler<"projects_write">["update_project_items"] = async (input, context) => {
  const plan = await planAssignment(onlyEntry(input.items), input, context);
  return {
    ...plan,
    unchanged: plan.unchanged && report(plan.unchanged, context.interrupted ? "succeeded" : "unchanged"),
    undoWith: undefined,
    commit: async (writer, attempt) => report(await plan.commit(writer, attempt), "succeeded"),
  };
};

function report({ id, node_id }: Draft<ProjectItem>, status: string): Draft<ProjectsWriteUpdateProjectItemsOutput> {
  return { total: 1, succeeded: 1, results: [{ index: 0, status, item: { item_id: id, node_id } }] };
}
