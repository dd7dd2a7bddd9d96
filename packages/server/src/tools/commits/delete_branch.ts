import { Failure } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { readPendingMerge } from "../pull-requests/pending-merge.ts";
import type { Listed } from "../pull-requests/pull-request.ts";
import { writableRepository } from "../repositories/repository.ts";
import { found, ifAvailable } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { landed } from "../shared/recovery.ts";
import { readRulesetsAgainst, requireBypass } from "./bypass.ts";
import { branchName, branchPins, branchUrl, findRef } from "./refs.ts";

export const deleteBranch: Handler<"delete_branch"> = async (input, context) => {
  const { github, warn, interrupted } = context;
  const { owner, repo, bypass_rules, expectedHeadSha = "" } = input;
  const name = branchName(input.branch);
  const ref = `heads/${name}`;
  const [repository, head, rules] = await Promise.all([
    writableRepository(github, { owner, repo }),
    findRef(github, { owner, repo }, ref),
    // Nobody gets past a classic protection against deletion, so only rulesets matter.
    readRulesetsAgainst("delete", { owner, repo, branch: name }, github),
  ]);
  if (!head && interrupted) return landed({ ref: `refs/${ref}`, sha: String(interrupted.baseline.sha) });
  const { sha } = found(head, `The branch ${name}`);
  if (name === repository.default_branch)
    throw new Failure("conflict", `${name} is the default branch.`, { hint: "GitHub never deletes that one." });
  if (!sha.startsWith(expectedHeadSha.toLowerCase())) {
    throw new Failure("stale", `The head of ${name} is ${sha}, not ${expectedHeadSha}.`, {
      hint: "Nothing was deleted. Look at the new commits first.",
    });
  }
  requireBypass({ branch: name, rules, advice: "Leave the branch." }, input, warn);

  const basehead = `${repository.default_branch}...${sha}`;
  const pullsWith = (end: { head: string } | { base: string }): Promise<Listed[]> =>
    github.all("GET /repos/{owner}/{repo}/pulls", { owner, repo, state: "open", ...end });
  const [comparison, pulls = []] = await Promise.all([
    ifAvailable(
      "Its unmerged commits",
      github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", { owner, repo, basehead, per_page: 1 }),
      warn,
    ),
    ifAvailable(
      "Its pull requests",
      Promise.all([pullsWith({ head: `${repository.owner.login}:${name}` }), pullsWith({ base: name })]),
      warn,
    ),
  ]);
  const closing = pulls.flat().map(({ number }) => `#${number}`);
  if (comparison?.ahead_by) warn(`Commits on ${name} that the default branch lacks: ${comparison.ahead_by}.`);
  if (closing.length > 0)
    warn(`Deleting ${name} closes the open pull requests from or into it: ${closing.join(", ")}.`);
  const reopening = await Promise.all(
    pulls.flat().map(async (pull) => {
      const named = { owner, repo, pullNumber: pull.number };
      return [
        inverse("update_pull_request", { ...named, state: "open" }),
        ...(await readPendingMerge(named, pull, context)),
      ];
    }),
  );
  return {
    summary: `Delete the branch ${name}`,
    target: { branch: name, head: sha, html_url: branchUrl(repository.html_url, name) },
    change: { before: { branch: name }, after: { branch: null } },
    pins: branchPins(name, sha),
    baseline: { sha },
    undo: [
      inverse("create_branch", { owner, repo, branch: name, from_branch: sha, bypass_rules }),
      ...reopening.flat(),
    ],
    async commit(writer) {
      await writer.rest("DELETE /repos/{owner}/{repo}/git/refs/{ref}", { owner, repo, ref });
      return { ref: `refs/${ref}`, sha };
    },
  };
};
