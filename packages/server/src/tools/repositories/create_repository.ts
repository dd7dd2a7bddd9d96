import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";
import { toRepository } from "./repository.ts";

export const createRepository: Handler<"create_repository"> = async (input, { github, warn }) => {
  const { name, organization: org, description, autoInit } = input;
  const owner = org ?? (await github.rest("GET /user", {})).login;
  // A former name leads to the renamed repository, and is free to take.
  const namesake = await ifExists(github.rest("GET /repos/{owner}/{repo}", { owner, repo: name }));
  if (namesake?.full_name.toLowerCase() === `${owner}/${name}`.toLowerCase())
    throw new Failure("conflict", `${namesake.full_name} exists already.`, { hint: "Use it, or choose another name." });
  const settings = { name, description, private: input.private, auto_init: autoInit };
  return {
    summary: `Create the ${input.private ? "private" : "public"} repository ${owner}/${name}`,
    creates: { owner, repo: name },
    change: { after: { owner, ...settings } },
    async commit(writer) {
      const created = await (org === undefined
        ? writer.rest("POST /user/repos", settings)
        : writer.rest("POST /orgs/{org}/repos", { org, ...settings }));
      if (created.name !== name) warn(`GitHub changed the name to ${created.name}.`);
      return toRepository(created);
    },
  };
};
