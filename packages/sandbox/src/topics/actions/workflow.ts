import { readBlob } from "../../git/objects.ts";
import { type Entity, register } from "../../world/entity.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached, type World } from "../../world/world.ts";
import { tipOf } from "../git/refs.ts";
import { type Definition, parseDefinition } from "./definition.ts";

const FOLDER = ".github/workflows/";

export interface Workflow extends Entity<"Workflow"> {
  repository: Repository;
  path: string;
  name: string;
  state: "active" | "deleted";
  createdAt: Date;
}

const knownOf = attached<Repository, Map<string, Workflow>>(() => new Map());

/** A workflow is a file on the default branch. It keeps its id when the file changes or goes. */
function refresh(world: World, repository: Repository): Workflow[] {
  const known = knownOf(repository);
  const definitions = definitionsAt(repository, tipOf(repository, repository.defaultBranch));
  for (const path of new Set([...known.keys(), ...definitions.keys()])) {
    const workflow =
      known.get(path) ??
      register<Workflow>(world, "Workflow", {
        repository,
        path,
        name: path,
        state: "active",
        createdAt: repository.pushedAt,
      });
    workflow.name = definitions.get(path)?.name ?? workflow.name;
    workflow.state = definitions.has(path) ? "active" : "deleted";
    known.set(path, workflow);
  }
  return [...known.values()];
}

export function workflowsOf(world: World, repository: Repository): Workflow[] {
  return refresh(world, repository).filter(({ state }) => state === "active");
}

export function findWorkflow(world: World, repository: Repository, idOrFile: string): Workflow | undefined {
  return refresh(world, repository).find(({ id, path }) => String(id) === idOrFile || path === FOLDER + idOrFile);
}

/** The workflow files of a commit, by path. One that is invalid has no definition. */
export function definitionsAt({ git }: Repository, sha: string | undefined): Map<string, Definition | undefined> {
  const listing = sha === undefined ? "" : git.ask("ls-tree", "-z", sha, FOLDER).toString();
  return new Map(
    Array.from(listing.matchAll(/ blob (\w+)\t([^\0]+\.ya?ml)\0/g), ([, blob = "", path = ""]) => [
      path,
      parseDefinition(readBlob(git, blob).toString()),
    ]),
  );
}
