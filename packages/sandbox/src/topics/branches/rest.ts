import { peel, readCommit } from "../../git/objects.ts";
import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { encodePath, repositoryUrls } from "../../world/urls.ts";
import { renderCommit } from "../commits/render.ts";
import { BRANCHES, refsUnder, TAGS, tipOf } from "../git/refs.ts";
import { gitNodeId } from "../git/render.ts";
import { type Protection, protectionsOf } from "./protection.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/branches", (call) => {
    const repository = repositoryOf(call);
    const { api } = repositoryUrls(repository, call);
    const branches = refsUnder(repository, BRANCHES)
      .map(({ name, sha }) => ({
        name,
        commit: { sha, url: `${api}/commits/${sha}` },
        protected: protectionsOf(repository).has(name),
      }))
      .filter((branch) => call.query.protected === undefined || call.query.protected === String(branch.protected));
    return paged(call, branches, (branch) => branch);
  }),

  route("GET /repos/{owner}/{repo}/branches/{branch}", (call) => {
    const repository = repositoryOf(call);
    const { api, web } = repositoryUrls(repository, call);
    const name = call.params.branch;
    const commit = readCommit(repository.git, found(tipOf(repository, name), "Branch not found"));
    const protection = protectionsOf(repository).get(name);
    return ok({
      name,
      commit: renderCommit(commit, repository, call),
      protected: protection !== undefined,
      protection: renderProtection(protection),
      protection_url: `${api}/branches/${encodePath(name)}/protection`,
      _links: { self: `${api}/branches/${encodePath(name)}`, html: `${web}/tree/${encodePath(name)}` },
    });
  }),

  route("GET /repos/{owner}/{repo}/tags", (call) => {
    const repository = repositoryOf(call);
    const { api } = repositoryUrls(repository, call);
    const highestFirst = refsUnder(repository, TAGS).toSorted((a, b) =>
      b.name.localeCompare(a.name, "en", { numeric: true }),
    );
    return paged(call, highestFirst, (tag) => {
      const { sha } = peel(repository.git, tag.sha) ?? tag;
      return {
        name: tag.name,
        node_id: gitNodeId("REF", repository, TAGS + tag.name),
        commit: { sha, url: `${api}/commits/${sha}` },
        zipball_url: `${api}/zipball/${encodePath(TAGS + tag.name)}`,
        tarball_url: `${api}/tarball/${encodePath(TAGS + tag.name)}`,
      };
    });
  }),
];

function renderProtection(protection: Protection | undefined): Schema<"branch-protection"> {
  const contexts = protection?.requiredChecks ?? [];
  return {
    enabled: protection !== undefined,
    required_status_checks: {
      enforcement_level: contexts.length === 0 ? "off" : protection?.enforceAdmins ? "everyone" : "non_admins",
      contexts,
      checks: contexts.map((context) => ({ context, app_id: null })),
    },
  };
}
