import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { ifExists } from "../shared/found.ts";
import { toRepository } from "./repository.ts";

export const forkRepository: Handler<"fork_repository"> = async (input, { github, warn, interrupted }) => {
  const { owner, repo, organization } = input;
  const [source, into] = await Promise.all([
    github.rest("GET /repos/{owner}/{repo}", { owner, repo }),
    organization ?? github.rest("GET /user", {}).then(({ login }) => login),
  ]);
  if (source.allow_forking === false)
    throw new Failure("forbidden", `${source.full_name} may not be forked.`, {
      hint: "Work on a branch there, or ask an admin to allow forks.",
    });
  const namesake = await ifExists(github.rest("GET /repos/{owner}/{repo}", { owner: into, repo: source.name }));
  // Where that name is taken, GitHub gives the fork another.
  const newest =
    interrupted && namesake ? await github.rest("GET /repos/{owner}/{repo}/forks", { owner, repo, per_page: 100 }) : [];
  const existing =
    namesake?.parent?.id === source.id
      ? namesake
      : newest.find((fork) => fork.owner.login.toLowerCase() === into.toLowerCase());
  return {
    summary: `Fork ${source.full_name} to the account ${into}`,
    public: !source.private,
    change: { after: { owner: into, private: source.private } },
    unchanged: existing && toRepository(existing),
    async commit(writer) {
      // An account has one fork of a repository, so asking again while GitHub is at work makes no second one.
      const fork = await writer.rest("POST /repos/{owner}/{repo}/forks", { owner, repo, organization });
      warn("GitHub fills a fork in the background, so its files can take a few minutes to appear.");
      return toRepository(fork);
    },
  };
};
