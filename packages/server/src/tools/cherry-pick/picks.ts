import { Failure, type RepositoryName, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Context } from "../../operation.ts";
import { earlierSources, readSources, type Sources } from "../files/sources.ts";
import { type Pull, pullParams, readPull } from "../pull-requests/pull-request.ts";

type Commit = Schemas["commit"];

/** One change to pick or revert: the way from one tree to another. */
export interface Picked {
  /** "commit SHA" or "pull request #7" */
  name: string;
  /** Missing before a repository's first commit. */
  from?: string;
  to: string;
  message: string;
  /** As `Name <address>`. */
  author?: string;
}

export interface Picks {
  picks: Picked[];
  sources: Sources;
}

export async function readCommitPicks(repository: RepositoryName, refs: string[], context: Context): Promise<Picks> {
  const { github, warn } = context;
  const sources = await readSources(repository, refs, context);
  const reading = [...new Set(refs.flatMap((ref) => sources.shas[ref] ?? []))].map(async (sha): Promise<Picked> => {
    const { commit, parents, author } = await readCommit(github, repository, sha);
    await context.requireTrusted(author?.login);
    if (parents.length > 1) warn(`${sha} is a merge, so it stands for all that it brought to its first parent.`);
    return {
      name: `commit ${sha}`,
      from: await readTreeOf(github, repository, parents[0]?.sha),
      to: commit.tree.sha,
      message: commit.message,
      author: commit.author?.email && `${commit.author.name} <${commit.author.email}>`,
    };
  });
  return { picks: await Promise.all(reading), sources };
}

/** A merged pull request stands for what landed, and any other for its diff. */
export async function readPullPick(repository: RepositoryName, pullNumber: number, context: Context): Promise<Picks> {
  const { github } = context;
  const pull = await readPull({ ...repository, pullNumber }, github);
  await context.requireTrusted(pull.user?.login);
  const earlier = earlierSources(context);
  const shas =
    typeof earlier.from === "string" && typeof earlier.to === "string"
      ? { from: earlier.from, to: earlier.to }
      : await readSpan(pull, repository, github);
  const [from, to] = await Promise.all([
    readTreeOf(github, repository, shas.from),
    readCommit(github, repository, shas.to),
  ]);
  const pick = { name: `pull request #${pullNumber}`, from, to: to.commit.tree.sha, message: pull.title };
  // What has been merged cannot move.
  const pins = pull.merged ? {} : { [resource.issue(pullNumber)]: { head_sha: shas.to, merge_base: shas.from } };
  return { picks: [pick], sources: { shas, pins } };
}

async function readSpan(pull: Pull, repository: RepositoryName, github: Reader): Promise<{ from: string; to: string }> {
  const { merged, merge_commit_sha: to, base, head } = pull;
  if (!merged || !to) {
    const params = { ...repository, basehead: `${base.ref}...${head.sha}`, per_page: 1 };
    const comparison = await github.rest("GET /repos/{owner}/{repo}/compare/{basehead}", params);
    return { from: comparison.merge_base_commit.sha, to: head.sha };
  }
  const last = await readCommit(github, repository, to);
  const first =
    last.parents.length === 1 && pull.commits > 1 ? await findFirstRebased(pull, last, repository, github) : last;
  const from = first.parents[0]?.sha;
  if (!from) throw new Error("A pull request has landed as a commit without a parent.");
  return { from, to };
}

/** GitHub does not say how a pull request was merged. A rebase keeps each commit's message and date, and a squash does not. */
async function findFirstRebased(pull: Pull, last: Commit, repository: RepositoryName, github: Reader): Promise<Commit> {
  const name = pullParams({ ...repository, pullNumber: pull.number });
  const [own, landed] = await Promise.all([
    github.all("GET /repos/{owner}/{repo}/pulls/{pull_number}/commits", name),
    github.all("GET /repos/{owner}/{repo}/commits", { ...repository, sha: last.sha }, { limit: pull.commits }),
  ]);
  const markOf = ({ commit }: Commit): string => `${commit.author?.date} ${commit.message}`;
  const marks = new Set(own.map(markOf));
  const end = landed.findIndex((commit) => !marks.has(markOf(commit)));
  return (end < 0 ? landed : landed.slice(0, end)).at(-1) ?? last;
}

/** The route for one commit would bring all its patches. */
async function readCommit(github: Reader, repository: RepositoryName, sha: string): Promise<Commit> {
  const [commit] = await github.rest("GET /repos/{owner}/{repo}/commits", { ...repository, sha, per_page: 1 });
  if (commit) return commit;
  throw new Failure("not_found", `There is no commit ${sha}.`, { hint: "Check the repository too." });
}

async function readTreeOf(github: Reader, repository: RepositoryName, sha?: string): Promise<string | undefined> {
  return sha && (await readCommit(github, repository, sha)).commit.tree.sha;
}
