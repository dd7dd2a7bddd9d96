import { paged } from "../../rest/paging.ts";
import { type JsonReply, noContent, ok } from "../../rest/reply.ts";
import { type Call, type Route, route } from "../../rest/route.ts";
import { organizationOf, repositoryOf, signedIn } from "../../rest/targets.ts";
import { canRead, collaboratorsOf, hasRole } from "../../world/access.ts";
import { findAccount } from "../../world/accounts.ts";
import { entryOf, type SortKey, sortedBy } from "../../world/lists.ts";
import { found, lacksRights } from "../../world/refusal.ts";
import { fullName, repositoriesOf, type Repository } from "../../world/repositories.ts";
import { passesScopes } from "../../world/tokens.ts";
import { renderFullRepository, renderRepository, type RepositoryJson } from "./render.ts";
import { deleteRepository, forksOf } from "./repository.ts";

const ORDERS = {
  full_name: (repository) => fullName(repository).toLowerCase(),
  created: ({ createdAt }) => createdAt,
  updated: ({ updatedAt }) => updatedAt,
  pushed: ({ pushedAt }) => pushedAt,
} satisfies Record<string, SortKey<Repository>>;

const KINDS: Record<string, (repository: Repository, call: Call) => boolean> = {
  public: ({ isPrivate }) => !isPrivate,
  private: ({ isPrivate }) => isPrivate,
  forks: ({ parent }) => parent !== null,
  sources: ({ parent }) => parent === null,
  owner: ({ owner }, { viewer }) => owner === viewer,
  member: ({ owner }, { viewer }) => owner !== viewer,
};

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}", (call) => ok(renderFullRepository(repositoryOf(call), call))),

  route("DELETE /repos/{owner}/{repo}", (call) => {
    const repository = repositoryOf(call);
    if (!hasRole(call.viewer, repository, "admin") || !passesScopes(call.viewer.token, "delete_repo")) {
      throw lacksRights();
    }
    deleteRepository(call.world, repository);
    return noContent();
  }),

  route("GET /user/repos", (call) => {
    const { viewer, world } = signedIn(call);
    const { type, visibility, sort = "full_name", direction } = call.query;
    const own = repositoriesOf(world).filter((repository) => collaboratorsOf(world, repository).includes(viewer));
    return list(call, own, { type: visibility ?? type, sort, direction });
  }),

  route("GET /users/{username}/repos", (call) => {
    const account = found(findAccount(call.world, call.params.username));
    const owned = repositoriesOf(call.world).filter(({ owner }) => owner === account);
    return list(call, owned, { sort: "full_name", ...call.query, type: "public" });
  }),

  route("GET /orgs/{org}/repos", (call) => {
    const organization = organizationOf(call);
    return list(
      call,
      repositoriesOf(call.world).filter(({ owner }) => owner === organization),
      call.query,
    );
  }),

  route("GET /repos/{owner}/{repo}/forks", (call) =>
    list(call, forksOf(call.world, repositoryOf(call)), { direction: call.query.sort === "oldest" ? "asc" : "desc" }),
  ),
];

function list(
  call: Call,
  repositories: Repository[],
  {
    type,
    sort,
    direction = sort === "full_name" ? "asc" : "desc",
  }: { type?: string; sort?: string; direction?: string },
): JsonReply<RepositoryJson[]> {
  const shown = repositories.filter(
    (repository) => canRead(call.viewer, repository) && (entryOf(KINDS, type)?.(repository, call) ?? true),
  );
  return paged(call, sortedBy(shown, entryOf(ORDERS, sort) ?? ORDERS.created, direction), renderRepository);
}
