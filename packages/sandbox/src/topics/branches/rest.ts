import { peel, readCommit } from "../../git/objects.ts";
import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route, type Schema } from "../../rest/route.ts";
import { repositoryOf, signedIn } from "../../rest/targets.ts";
import { authorize } from "../../world/access.ts";
import { found } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { encodePath, repositoryUrls } from "../../world/urls.ts";
import { renderCommit } from "../commits/render.ts";
import { BRANCHES, refsUnder, TAGS, tipOf } from "../git/refs.ts";
import { gitNodeId } from "../git/render.ts";
import { rulesetsOn } from "../rulesets/ruleset.ts";
import { type Protection, protectionsOf } from "./protection.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/branches", (call) => {
    const repository = repositoryOf(call);
    const { api } = repositoryUrls(repository, call);
    const branches = refsUnder(repository, BRANCHES)
      .map(({ name, sha }) => ({
        name,
        commit: { sha, url: `${api}/commits/${sha}` },
        protected: isProtected(repository, name),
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
      protected: isProtected(repository, name),
      protection: renderProtection(protection),
      protection_url: `${api}/branches/${encodePath(name)}/protection`,
      _links: { self: `${api}/branches/${encodePath(name)}`, html: `${web}/tree/${encodePath(name)}` },
    });
  }),

  route("GET /repos/{owner}/{repo}/branches/{branch}/protection", (call) => {
    const repository = repositoryOf(call);
    authorize(signedIn(call), repository, "admin");
    const protection = found(protectionsOf(repository).get(call.params.branch), "Branch not protected");
    const { requiredApprovals, requiredChecks, strict = false } = protection;
    const reviews = { dismiss_stale_reviews: false, require_code_owner_reviews: false };
    return ok({
      required_status_checks: requiredChecks && { ...renderChecks(requiredChecks), strict },
      required_pull_request_reviews:
        requiredApprovals === undefined
          ? undefined
          : { ...reviews, required_approving_review_count: requiredApprovals },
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

function isProtected(repository: Repository, branch: string): boolean {
  return protectionsOf(repository).has(branch) || rulesetsOn(repository, branch).length > 0;
}

function renderChecks(contexts: string[]): Schema<"protected-branch-required-status-check"> {
  return { contexts, checks: contexts.map((context) => ({ context, app_id: null })) };
}

function renderProtection(protection: Protection | undefined): Schema<"branch-protection"> {
  const contexts = protection?.requiredChecks ?? [];
  return {
    enabled: protection !== undefined,
    required_status_checks: {
      enforcement_level: contexts.length === 0 ? "off" : protection?.enforceAdmins ? "everyone" : "non_admins",
      ...renderChecks(contexts),
    },
  };
}
