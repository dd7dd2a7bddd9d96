import { peel, readCommit } from "../../git/objects.ts";
import { Refusal, unprocessable } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";

export const BRANCHES = "refs/heads/";
export const TAGS = "refs/tags/";

export function tipOf({ refs }: Repository, branch: string): string | undefined {
  return refs.get(BRANCHES + branch);
}

/** The refs below `prefix`, as short names and SHAs, in order of name. */
export function refsUnder({ refs }: Repository, prefix: string): { name: string; sha: string }[] {
  return [...refs]
    .filter(([ref]) => ref.startsWith(prefix))
    .map(([ref, sha]) => ({ name: ref.slice(prefix.length), sha }))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}

/** The commit that a SHA, branch, tag, full ref or `HEAD` stands for. `~N` and `^` go back from there. */
export function resolveCommit(repository: Repository, revision: string): string | undefined {
  const { git, refs, defaultBranch } = repository;
  const [, name = "", steps = ""] = /^([^~^]*)((?:~\d*|\^)*)$/.exec(revision) ?? [];
  const candidates =
    name === "HEAD" ? [BRANCHES + defaultBranch] : [name, `refs/${name}`, BRANCHES + name, TAGS + name];
  const object = peel(git, candidates.map((ref) => refs.get(ref)).find(Boolean) ?? name);
  let sha = object?.type === "commit" ? object.sha : undefined;
  let back = [...steps.matchAll(/[~^](\d*)/g)].reduce((sum, [, count]) => sum + Number(count || 1), 0);
  for (; sha !== undefined && back > 0; back -= 1) sha = firstParent(repository, sha);
  return sha;
}

/** Absent for a root commit, and at the edge of a shallow clone. */
export function firstParent({ git }: Repository, sha: string): string | undefined {
  const [parent] = readCommit(git, sha).parents;
  return parent === undefined ? undefined : git.read(parent)?.sha;
}

export function checkNotEmpty({ refs }: Repository): void {
  if (refs.size === 0) throw new Refusal(409, "Git Repository is empty.");
}

/** The rules of `git check-ref-format`, and that a ref cannot be the folder of another. */
export function checkNewRef({ refs }: Repository, ref: string): void {
  if (!/^refs\/[^/]+\/./.test(ref))
    throw unprocessable("Reference name must start with 'refs/' and have at least two slashes.");
  if (/[^!-~\u0080-\uffff]|[~^:?*[\\]|\.\.|@\{|\/[/.]|[/.]$|\.lock(\/|$)/.test(ref) || ref === `${BRANCHES}HEAD`) {
    throw unprocessable(`${ref} is not a valid ref name.`);
  }
  if (refs.has(ref)) throw unprocessable("Reference already exists");
  if ([...refs.keys()].some((other) => other.startsWith(`${ref}/`) || ref.startsWith(`${other}/`))) {
    throw unprocessable("Reference update failed");
  }
}

/** Creates, moves or (without a SHA) deletes a ref, and tells every topic. It asks for no permission. */
export function push(session: Session, repository: Repository, ref: string, after: string | undefined): void {
  const before = repository.refs.get(ref);
  if (before === undefined) checkNewRef(repository, ref);
  if (after === before) return;
  if (after === undefined) repository.refs.delete(ref);
  else repository.refs.set(ref, after);
  repository.pushedAt = session.world.clock.now();
  for (const topic of session.world.topics) topic.onPush?.({ repository, ref, before, after }, session);
}

/** Gives a new fork its parent's branches and tags. */
export function inheritRefs(fork: Repository, parent: Repository, { defaultBranchOnly = false } = {}): void {
  fork.defaultBranch = parent.defaultBranch;
  for (const [ref, sha] of parent.refs) {
    const wanted = defaultBranchOnly ? ref === BRANCHES + parent.defaultBranch : !ref.startsWith("refs/pull/");
    if (wanted) fork.refs.set(ref, sha);
  }
}
