import { canRead } from "../../world/access.ts";
import type { Account } from "../../world/accounts.ts";
import { register } from "../../world/entity.ts";
import { remove } from "../../world/lists.ts";
import { Refusal } from "../../world/refusal.ts";
import { findRepository, repositoriesOf, type Repository } from "../../world/repositories.ts";
import type { World } from "../../world/world.ts";

type Settings = Partial<
  Pick<
    Repository,
    | "description"
    | "homepage"
    | "language"
    | "topics"
    | "isPrivate"
    | "mergeMethods"
    | "allowAutoMerge"
    | "deleteBranchOnMerge"
    | "defaultBranch"
  >
>;

export interface NewRepository extends Settings {
  owner: Account;
  name: string;
  /** The repository to fork. */
  parent?: Repository;
  /** The absolute path of a local repository whose objects it starts with. */
  clone?: string;
}

export function createRepository(world: World, { owner, parent, clone, ...wanted }: NewRepository): Repository {
  const name = wanted.name.replaceAll(/[^\w.-]+/g, "-");
  checkName(world, owner, name);
  const now = world.clock.now();
  const repository: Repository = register<Repository>(world, "Repository", {
    owner,
    name,
    formerNames: [],
    description: wanted.description ?? parent?.description ?? null,
    homepage: wanted.homepage ?? null,
    language: wanted.language ?? parent?.language ?? null,
    topics: wanted.topics ?? [],
    isPrivate: parent?.isPrivate ?? wanted.isPrivate ?? false,
    isArchived: false,
    hasIssues: true,
    pullRequests: "all",
    deleted: false,
    parent: parent ?? null,
    collaborators: new Map(),
    teams: new Map(),
    mergeMethods: wanted.mergeMethods ?? ["merge", "squash", "rebase"],
    allowAutoMerge: wanted.allowAutoMerge ?? false,
    deleteBranchOnMerge: wanted.deleteBranchOnMerge ?? false,
    defaultBranch: wanted.defaultBranch ?? parent?.defaultBranch ?? "main",
    git: parent?.git ?? world.git.store(`${repositoriesOf(world).length} ${owner.login}/${name}`, clone),
    refs: new Map(),
    createdAt: now,
    updatedAt: now,
    pushedAt: now,
    visibleTo: ({ viewer }) => canRead(viewer, repository),
  });
  repositoriesOf(world).push(repository);
  return repository;
}

export function deleteRepository(world: World, repository: Repository): void {
  repository.deleted = true;
  remove(repositoriesOf(world), repository);
  for (const fork of forksOf(world, repository)) {
    if (repository.isPrivate) deleteRepository(world, fork);
    else fork.parent = repository.parent;
  }
}

export function forksOf(world: World, repository: Repository): Repository[] {
  return repositoriesOf(world).filter(({ parent }) => parent === repository);
}

/** The repository that `owner` has in the same network of forks. */
export function findInNetwork(
  world: World,
  repository: Repository,
  owner: Account | undefined,
): Repository | undefined {
  if (repository.owner === owner) return repository;
  return repositoriesOf(world).find((other) => other.git === repository.git && other.owner === owner);
}

function checkName(world: World, owner: Account, name: string): void {
  const refuse = (message: string): Refusal =>
    new Refusal(422, "Repository creation failed.", [
      { resource: "Repository", field: "name", code: "custom", message },
    ]);
  if (name === "") throw refuse("name is too short (minimum is 1 character)");
  if (name.length > 100) throw refuse("name is too long (maximum is 100 characters)");
  if (name === "." || name === "..") throw refuse("name is reserved");
  if (findRepository(world, `${owner.login}/${name}`)) throw refuse("name already exists on this account");
}
