import type { Handler } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";
import { toRepository } from "./repository.ts";

export const forkRepository: Handler<"fork_repository"> = async ({ owner, repo, organization }, { github, warn }) => {
  const [source, into] = await Promise.all([
    github.rest("GET /repos/{owner}/{repo}", { owner, repo }),
    organization ?? github.rest("GET /user", {}).then(({ login }) => login),
  ]);
  const namesake = await ifExists(github.rest("GET /repos/{owner}/{repo}", { owner: into, repo: source.name }));
  return {
    summary: `Fork ${source.full_name} to the account ${into}`,
    change: { after: { owner: into, private: source.private } },
    unchanged: namesake?.parent?.id === source.id ? toRepository(namesake) : undefined,
    async commit(writer) {
      const fork = await writer.rest("POST /repos/{owner}/{repo}/forks", { owner, repo, organization });
      warn("GitHub fills a fork in the background, so its files can take a few minutes to appear.");
      return toRepository(fork);
    },
  };
};
