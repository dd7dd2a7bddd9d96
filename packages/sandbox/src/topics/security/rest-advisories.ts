import { cursorPaged } from "../../rest/paging.ts";
import { type JsonReply, ok } from "../../rest/reply.ts";
import { type Call, type Route, route, type Schema } from "../../rest/route.ts";
import { organizationOf, repositoryOf, signedIn } from "../../rest/targets.ts";
import { canRead, hasRole } from "../../world/access.ts";
import { timestamp } from "../../world/clock.ts";
import { sortedBy } from "../../world/lists.ts";
import { found, notFound } from "../../world/refusal.ts";
import { repositoriesOf, type Repository } from "../../world/repositories.ts";
import { allows, isWithin } from "./filter.ts";
import { findAdvisory, type GlobalAdvisory, globalAdvisoriesOf, repositoryAdvisoriesOf } from "./records.ts";
import { renderGlobalAdvisory, renderRepositoryAdvisory } from "./render-advisories.ts";

export const routes: Route[] = [
  route("GET /advisories", (call) => {
    const { type = "reviewed", direction = "desc", ...query } = call.query;
    const isWanted = (advisory: GlobalAdvisory): boolean =>
      allows(type, advisory.type ?? "reviewed") &&
      allows(query.ghsa_id, advisory.ghsaId) &&
      allows(query.cve_id, advisory.cveId) &&
      allows(query.ecosystem, advisory.ecosystem ?? "npm") &&
      allows(query.severity, advisory.severity) &&
      allows(query.cwes, ...Object.keys(advisory.cwes ?? {}).map((id) => id.replace("CWE-", ""))) &&
      (query.is_withdrawn !== "true" || advisory.withdrawn === true) &&
      (query.affects?.split(",").some((spec) => affects(advisory, spec)) ?? true) &&
      [query.published, query.updated, query.modified].every((days) =>
        isWithin(timestamp(advisory.at).slice(0, 10), days),
      );
    const advisories = globalAdvisoriesOf(call.world).filter(isWanted);
    return cursorPaged(
      call,
      sortedBy(advisories, ({ at }) => at, direction),
      renderGlobalAdvisory,
    );
  }),

  route("GET /advisories/{ghsa_id}", (call) =>
    ok(renderGlobalAdvisory(found(findAdvisory(call.world, call.params.ghsa_id)), call)),
  ),

  route("GET /repos/{owner}/{repo}/security-advisories", (call) => advisoriesIn([repositoryOf(call)], call)),

  route("GET /orgs/{org}/security-advisories", (call) => {
    const organization = organizationOf(call);
    if (organization.roles.get(signedIn(call).viewer) !== "owner") throw notFound();
    const owned = repositoriesOf(call.world).filter(({ owner }) => owner === organization);
    return advisoriesIn(
      owned.filter((repository) => canRead(call.viewer, repository)),
      call,
    );
  }),
];

/** `spec` is `package` or `package@version`, and a package's name may start with `@` too. */
function affects(advisory: GlobalAdvisory, spec: string): boolean {
  const [name, version] = spec.trim().split(/(?<=.)@/);
  return name === advisory.package && (version === undefined || isWithin(version, advisory.affected));
}

/** Until it is published, an advisory is seen only by administrators and by whoever reported it. */
function advisoriesIn(
  repositories: Repository[],
  call: Call<never, "state" | "direction">,
): JsonReply<Schema<"repository-advisory">[]> {
  const { viewer, query } = call;
  const advisories = repositories
    .flatMap((repository) => repositoryAdvisoriesOf(repository))
    .filter(
      ({ state = "published", reporter, repository }) =>
        allows(query.state, state) &&
        (state === "published" || reporter === viewer || hasRole(viewer, repository, "admin")),
    );
  return cursorPaged(
    call,
    sortedBy(advisories, ({ at }) => at, query.direction ?? "desc"),
    renderRepositoryAdvisory,
  );
}
