import { Failure } from "@hubward/core/internal";
import { CreateProjectDocument, ProjectOwnerDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { found } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";
import { cannotTell, landed, readViewer } from "../shared/recovery.ts";
import { returned } from "../shared/returned.ts";
import { isBy, lastNumber, MAX_NEWEST } from "./own.ts";

export const createProject: Handler<"projects_write">["create_project"] = async ({ owner, title }, context) => {
  const { github, interrupted } = context;
  const first = interrupted ? MAX_NEWEST : 1;
  const { repositoryOwner } = await github.graphql(ProjectOwnerDocument, { login: owner, first });
  const { id: ownerId, login, url, projectsV2 } = found(repositoryOwner, `The user or organization ${owner}`);
  const user = repositoryOwner && "isViewer" in repositoryOwner ? repositoryOwner : undefined;
  if (user && !user.isViewer)
    throw new Failure("forbidden", `Only ${login} can create a project for ${login}.`, {
      hint: "Name yourself or an organization as `owner`.",
    });
  if (interrupted) {
    const viewer = await readViewer(github);
    const later = nodesOf(projectsV2).filter(({ number }) => number > Number(interrupted.baseline.last));
    const created = later.findLast((project) => isBy(project, viewer) && isSameText(project.title, title));
    if (created) return landed(created);
    if (later.length === MAX_NEWEST) throw cannotTell("too many projects have been created since");
  }
  return {
    summary: `Create a project for ${login}`,
    needs: user
      ? { why: "Creating a user's project", scope: "project", isClassicOnly: true }
      : { why: "Creating a project", permission: "organization_projects" },
    // A project is private until someone opens it.
    public: false,
    target: { owner: login, html_url: url },
    change: { after: { title } },
    baseline: { last: lastNumber(nodesOf(projectsV2)) },
    async commit(writer) {
      const { createProjectV2 } = await writer.graphql(CreateProjectDocument, { ownerId, title });
      return returned(createProjectV2?.projectV2);
    },
  };
};
