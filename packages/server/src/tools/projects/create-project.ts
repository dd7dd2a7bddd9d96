import { CreateProjectDocument, ProjectOwnerDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { returned } from "../shared/returned.ts";

export const createProject: Handler<"projects_write">["create_project"] = async ({ owner, title }, { github }) => {
  const { repositoryOwner } = await github.graphql(ProjectOwnerDocument, { login: owner });
  const { id: ownerId, login, url } = found(repositoryOwner, `The user or organization ${owner}`);
  return {
    summary: `Create a project for ${login}`,
    target: { owner: login, html_url: url },
    change: { after: { title } },
    async commit(writer) {
      const { createProjectV2 } = await writer.graphql(CreateProjectDocument, { ownerId, title });
      return returned(createProjectV2?.projectV2);
    },
  };
};
