import type { ProjectsWriteAddProjectItemOutput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { AddProjectItemDocument } from "../../generated/graphql.ts";
import type { Draft, Handler } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { returned } from "../shared/returned.ts";
import { type Candidate, readCandidate } from "./find-item.ts";
import { itemResource, targetOf } from "./item.ts";
import { projectNamed, projectToChange } from "./project.ts";

export const addItem: Handler<"projects_write">["add_project_item"] = async (input, { isStaged, github }) => {
  const { item_owner: owner, item_repo: repo, item_type } = input;
  const { issue_number, pull_request_number } = input;
  const number = Number(
    (item_type === "issue" ? issue_number : pull_request_number) ?? issue_number ?? pull_request_number,
  );
  const project = await projectToChange(input, github, isStaged);
  const candidate = await readCandidate({ owner, repo, number }, project, github);
  const name = `${candidate.content.repository}#${number}`;
  if (candidate.type !== item_type) {
    throw invalidArguments(
      `The \`item_type\` of ${name} is ${candidate.type}, not ${item_type}`,
      "Check the number with the user.",
    );
  }
  return {
    summary: `Add ${name} to ${project.name}`,
    public: project.public,
    target: targetOf(candidate, project.target),
    change: { after: { item: name } },
    unchanged: candidate.item && toIds(candidate.item),
    undoWith: ({ item_id }) => [
      inverse(
        "projects_write",
        { method: "delete_project_item", ...projectNamed(input), item_id: Number(item_id) },
        { [itemResource({ id: Number(item_id) })]: { values: fingerprint([]) } },
      ),
    ],
    async commit(writer) {
      const reply = await writer.graphql(AddProjectItemDocument, {
        projectId: project.id,
        contentId: candidate.nodeId,
      });
      return toIds(returned(reply.addProjectV2ItemById?.item));
    },
  };
};

function toIds({ id, fullDatabaseId }: NonNullable<Candidate["item"]>): Draft<ProjectsWriteAddProjectItemOutput> {
  return { id, item_id: fullDatabaseId ? Number(fullDatabaseId) : undefined, full_database_id: fullDatabaseId };
}
