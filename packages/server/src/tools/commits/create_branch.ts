import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Handler } from "../../operation.ts";
import { writableRepository } from "../repositories/repository.ts";
import { ifExists } from "../shared/found.ts";
import { landed } from "../shared/recovery.ts";
import { looksLikeRef } from "./branch-slips.ts";
import { readRulesetsAgainst, requireBypass } from "./bypass.ts";
import { branchName, findRef, pinRef } from "./refs.ts";
import { deletionOf } from "./undo-branch.ts";

export const createBranch: Handler<"create_branch"> = async (input, { github, warn, interrupted }) => {
  const { owner, repo, branch, from_branch, bypass_rules } = input;
  const repository = { owner, repo };
  const name = branchName(branch);
  const ref = `refs/heads/${name}`;
  const [{ default_branch }, existing] = await Promise.all([
    writableRepository(github, repository),
    findRef(github, repository, `heads/${name}`),
  ]);
  if (existing && interrupted) {
    const sha = String(interrupted.baseline.sha);
    if (await isAncestor(github, repository, sha, existing.sha)) return landed({ ref, object: { ...existing, sha } });
  }
  const from = from_branch ?? default_branch;
  const [{ sha, pins }, rules] = await Promise.all([
    pinRef(github, repository, from),
    readRulesetsAgainst("create", { owner, repo, branch: name }, github),
  ]);
  if (existing && existing.sha !== sha) {
    throw new Failure("conflict", `The branch ${name} exists already, at ${existing.sha}.`, {
      hint: "Commit to it as it is, or choose another name.",
    });
  }
  if (!existing) {
    requireBypass({ branch: name, rules, advice: "Choose another name." }, input, warn);
    if (looksLikeRef(name) || name.toLowerCase() === default_branch.toLowerCase())
      warn(`Git can confuse a branch called ${name} with another ref.`);
  }
  return {
    summary: `Create the branch ${name} from ${from}`,
    change: { after: { branch: name, sha } },
    pins,
    baseline: { sha },
    undo: [deletionOf({ ...repository, branch: name, bypass_rules }, sha)],
    unchanged: existing && { ref, object: existing },
    commit: (writer) => writer.rest("POST /repos/{owner}/{repo}/git/refs", { ...repository, ref, sha }),
  };
};

/** Either branch may have moved on since this one was created. */
async function isAncestor(github: Reader, repository: RepositoryName, sha: string, head: string): Promise<boolean> {
  if (sha === head) return true;
  const params = { ...repository, basehead: `${sha}...${head}`, per_page: 1 };
  return (await ifExists(github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", params)))?.behind_by === 0;
}
