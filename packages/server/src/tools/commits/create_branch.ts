import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { writableRepository } from "../repositories/repository.ts";
import { readRulesetsAgainst, requireBypass } from "./bypass.ts";
import { branchName, commitAt, findRef } from "./refs.ts";

export const createBranch: Handler<"create_branch"> = async (input, { github, warn }) => {
  const { owner, repo, branch, from_branch } = input;
  const repository = { owner, repo };
  const name = branchName(branch);
  const { default_branch } = await writableRepository(github, repository);
  const from = from_branch ?? default_branch;
  const [sha, existing, rules] = await Promise.all([
    commitAt(github, repository, from),
    findRef(github, repository, `heads/${name}`),
    readRulesetsAgainst("create", { owner, repo, branch: name }, github),
  ]);
  if (existing && existing.sha !== sha) {
    throw new Failure("conflict", `The branch ${name} exists already, at ${existing.sha}.`, {
      hint: "Commit to it as it is, or choose another name.",
    });
  }
  if (!existing) requireBypass({ branch: name, rules, advice: "Choose another name." }, input, warn);
  const ref = `refs/heads/${name}`;
  return {
    summary: `Create the branch ${name} from ${from}`,
    change: { after: { branch: name, sha } },
    pins: { from_sha: sha },
    unchanged: existing && { ref, object: existing },
    commit: (writer) => writer.rest("POST /repos/{owner}/{repo}/git/refs", { ...repository, ref, sha }),
  };
};
