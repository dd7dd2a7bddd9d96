import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { writableRepository } from "../repositories/repository.ts";
import { branchName, commitAt, findRef } from "./refs.ts";

export const createBranch: Handler<"create_branch"> = async ({ owner, repo, branch, from_branch }, { github }) => {
  const repository = { owner, repo };
  const name = branchName(branch);
  const { default_branch } = await writableRepository(github, repository);
  const from = from_branch ?? default_branch;
  const [sha, existing] = await Promise.all([
    commitAt(github, repository, from),
    findRef(github, repository, `heads/${name}`),
  ]);
  if (existing && existing.sha !== sha) {
    throw new Failure("conflict", `The branch ${name} exists already, at ${existing.sha}.`, {
      hint: "Commit to it as it is, or choose another name.",
    });
  }
  const ref = `refs/heads/${name}`;
  return {
    summary: `Create the branch ${name} from ${from}`,
    change: { after: { branch: name, sha } },
    pins: { from_sha: sha },
    unchanged: existing && { ref, object: existing },
    commit: (writer) => writer.rest("POST /repos/{owner}/{repo}/git/refs", { ...repository, ref, sha }),
  };
};
