import * as z from "zod";
import { writeBlob } from "../../git/objects.ts";
import { MODES } from "../../git/trees.ts";
import { bodyOf } from "../../rest/input.ts";
import { accepted, created } from "../../rest/reply.ts";
import { type Call, type Route, route } from "../../rest/route.ts";
import { organizationOf, repositoryOf } from "../../rest/targets.ts";
import { type Account, findOrganization } from "../../world/accounts.ts";
import { forbidden, invalid } from "../../world/refusal.ts";
import { findRepository, type MergeMethod, type Repository } from "../../world/repositories.ts";
import { passesScopes } from "../../world/tokens.ts";
import type { Session } from "../../world/world.ts";
import { signature } from "../git/authors.ts";
import { commitChanges } from "../git/commit.ts";
import { BRANCHES, inheritRefs, push } from "../git/refs.ts";
import { renderFullRepository } from "./render.ts";
import { createRepository, findInNetwork, type NewRepository } from "./repository.ts";

const Settings = z.object({
  name: z.string(),
  description: z.string().optional(),
  homepage: z.string().optional(),
  private: z.boolean().optional(),
  visibility: z.enum(["public", "private"]).optional(),
  auto_init: z.boolean().optional(),
  allow_merge_commit: z.boolean().default(true),
  allow_squash_merge: z.boolean().default(true),
  allow_rebase_merge: z.boolean().default(true),
  delete_branch_on_merge: z.boolean().optional(),
});

const Fork = z.object({ organization: z.string(), name: z.string(), default_branch_only: z.boolean() }).partial();

export const creationRoutes: Route[] = [
  route("POST /user/repos", (call) => created(renderFullRepository(createFromSettings(call, call.viewer), call))),

  route("POST /orgs/{org}/repos", (call) =>
    created(renderFullRepository(createFromSettings(call, organizationOf(call)), call)),
  ),

  route("POST /repos/{owner}/{repo}/forks", (call) => {
    const parent = repositoryOf(call);
    const { organization, name = parent.name, default_branch_only } = bodyOf(call, Fork);
    const owner = organization ? findOrganization(call.world, organization) : call.viewer;
    if (!owner) throw invalid({ resource: "Fork", field: "organization", code: "invalid" });
    if (parent.refs.size === 0)
      throw forbidden("The repository exists, but it contains no Git content. Empty repositories cannot be forked.");
    // An account has at most one repository in a network, and forking again answers with that one.
    const existing = findInNetwork(call.world, parent, owner);
    if (existing) return accepted(renderFullRepository(existing, call));

    const fork = createAs(call, { owner, name: freeName(call, owner, name), parent });
    inheritRefs(fork, parent, { defaultBranchOnly: default_branch_only });
    return accepted(renderFullRepository(fork, call));
  }),
];

function createFromSettings(call: Call & Session, owner: Account): Repository {
  const body = bodyOf(call, Settings);
  const allowed = { merge: body.allow_merge_commit, squash: body.allow_squash_merge, rebase: body.allow_rebase_merge };
  const methods: MergeMethod[] = ["merge", "squash", "rebase"];
  const repository = createAs(call, {
    ...body,
    owner,
    isPrivate: body.visibility ? body.visibility === "private" : body.private,
    mergeMethods: methods.filter((method) => allowed[method]),
    deleteBranchOnMerge: body.delete_branch_on_merge,
  });
  if (body.auto_init) addReadme(call, repository);
  return repository;
}

function createAs({ world, viewer }: Session, wanted: NewRepository): Repository {
  const { owner, isPrivate } = wanted;
  if (!passesScopes(viewer.token, "repo", ...(isPrivate ? [] : ["public_repo"]))) {
    throw forbidden("This token's scopes do not allow creating that repository.");
  }
  if (owner.type === "Organization" && !owner.roles.has(viewer)) {
    throw forbidden("You need admin access to the organization before adding a repository to it.");
  }
  const repository = createRepository(world, wanted);
  if (owner !== viewer) repository.collaborators.set(viewer, "admin");
  return repository;
}

function addReadme(session: Session, repository: Repository): void {
  const text = [`# ${repository.name}`, repository.description ?? []].flat().join("\n");
  const changes = new Map([["README.md", { mode: MODES.file, sha: writeBlob(repository.git, `${text}\n`) }]]);
  const commit = commitChanges(repository, {
    parent: undefined,
    changes,
    message: "Initial commit",
    author: signature(session),
  });
  push(session, repository, BRANCHES + repository.defaultBranch, commit.sha);
}

/** A fork whose name is taken gets a number. */
function freeName({ world }: Session, owner: Account, name: string): string {
  let free = name;
  for (let number = 1; findRepository(world, `${owner.login}/${free}`); number += 1) free = `${name}-${number}`;
  return free;
}
