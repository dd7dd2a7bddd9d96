import type { RoleSeed } from "@hubward/core/formats";
import type { GitStore } from "../git/store.ts";
import type { Account, Team, User } from "./accounts.ts";
import type { Entity } from "./entity.ts";
import { sameName } from "./lists.ts";
import { attached, type World } from "./world.ts";

export type Role = RoleSeed;
export type MergeMethod = "merge" | "squash" | "rebase";

export interface Repository extends Entity<"Repository"> {
  owner: Account;
  name: string;
  formerNames: string[];
  description: string | null;
  homepage: string | null;
  language: string | null;
  topics: string[];
  isPrivate: boolean;
  isArchived: boolean;
  hasIssues: boolean;
  /** Who may open one. */
  pullRequests: "all" | "collaborators_only" | "off";
  deleted: boolean;
  parent: Repository | null;
  collaborators: Map<User, Role>;
  teams: Map<Team, Role>;
  mergeMethods: MergeMethod[];
  allowAutoMerge: boolean;
  deleteBranchOnMerge: boolean;
  defaultBranch: string;
  /** The objects, which all forks of a repository share. */
  git: GitStore;
  /** SHAs by full name: `refs/heads/main`. */
  refs: Map<string, string>;
  createdAt: Date;
  updatedAt: Date;
  pushedAt: Date;
}

export const repositoriesOf = attached<World, Repository[]>(() => []);

export function fullName({ owner, name }: Repository): string {
  return `${owner.login}/${name}`;
}

export function findRepository(world: World, name: string): Repository | undefined {
  return repositoriesOf(world).find((repository) => sameName(fullName(repository), name));
}

export function findRenamed(world: World, name: string): Repository | undefined {
  return repositoriesOf(world).find(({ formerNames }) => formerNames.some((former) => sameName(former, name)));
}
