import type { CreateRepositoryInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Schemas } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { ifExists } from "../shared/found.ts";
import { toRepository } from "./repository.ts";

export const createRepository: Handler<"create_repository"> = async (input, { github, warn, interrupted }) => {
  const { name, organization: org, description, autoInit } = input;
  const owner = org ?? (await github.rest("GET /user", {})).login;
  // GitHub puts a hyphen for what a name may not have.
  const repo = name.replaceAll(/[^\w.-]+/g, "-");
  const reached = await ifExists(github.rest("GET /repos/{owner}/{repo}", { owner, repo }));
  // A former name leads to the renamed repository, and is free to take.
  const namesake = reached?.full_name.toLowerCase() === `${owner}/${repo}`.toLowerCase() ? reached : undefined;
  if (namesake && !(interrupted && isAsAsked(namesake, input)))
    throw new Failure("conflict", `${namesake.full_name} exists already.`, { hint: "Use it, or choose another name." });
  const settings = { name, description, private: input.private, auto_init: autoInit };
  return {
    summary: `Create the ${input.private ? "private" : "public"} repository ${owner}/${name}`,
    creates: { owner, repo: name },
    public: !input.private,
    needs: input.private ? { scope: "repo", why: "Creating a private repository" } : undefined,
    change: { after: { owner, ...settings } },
    unchanged: namesake && toRepository(namesake),
    async commit(writer) {
      const created = await (org === undefined
        ? writer.rest("POST /user/repos", settings)
        : writer.rest("POST /orgs/{org}/repos", { org, ...settings }));
      if (created.name !== name) warn(`GitHub changed the name to ${created.name}.`);
      return toRepository(created);
    },
  };
};

/** The name was free when an interrupted attempt began. GitHub does not say who has taken it, so the settings must. */
function isAsAsked(repository: Schemas["full-repository"], input: CreateRepositoryInput): boolean {
  return (
    !repository.fork && repository.private === input.private && isSameText(repository.description, input.description)
  );
}
