import { commitsBetween } from "../../git/history.ts";
import type { GitStore } from "../../git/store.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type Session, type World } from "../../world/world.ts";

/** The commits that GitHub has signed. They carry no real signature here, so their SHAs are those of unsigned ones. */
const signedIn = attached<World, Map<GitStore, Set<string>>>(() => new Map());

export function sign(world: World, { git }: Repository, sha: string): void {
  signedIn(world).set(git, (signedIn(world).get(git) ?? new Set<string>()).add(sha));
}

/** Through REST, GitHub signs only an app's commit, and only one that names no author or committer. */
export function signForApp(
  { world, viewer }: Session,
  repository: Repository,
  sha: string,
  named: { author?: object; committer?: object },
): void {
  if (viewer.token.type === "installation" && !named.author && !named.committer) sign(world, repository, sha);
}

export function isSigned(world: World, { git }: Repository, sha: string): boolean {
  return signedIn(world).get(git)?.has(sha) ?? false;
}

export function bringsUnsigned(world: World, repository: Repository, before: string, after: string): boolean {
  return commitsBetween(repository.git, before, after).some(({ sha }) => !isSigned(world, repository, sha));
}
