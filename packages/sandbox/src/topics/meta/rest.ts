import { bucketOf } from "../../http/rate-limit.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { enterpriseVersion, NEWEST_VERSION } from "../../world/edition.ts";
import { apiUrl, webUrl } from "../../world/urls.ts";

export const routes: Route[] = [
  route("GET /", (call) => {
    const api = apiUrl(call, "");
    return ok({
      current_user_url: `${api}/user`,
      current_user_authorizations_html_url: webUrl(call, "/settings/connections/applications{/client_id}"),
      current_user_repositories_url: `${api}/user/repos{?type,page,per_page,sort}`,
      authorizations_url: `${api}/authorizations`,
      code_search_url: `${api}/search/code?q={query}{&page,per_page,sort,order}`,
      commit_search_url: `${api}/search/commits?q={query}{&page,per_page,sort,order}`,
      emails_url: `${api}/user/emails`,
      emojis_url: `${api}/emojis`,
      events_url: `${api}/events`,
      feeds_url: `${api}/feeds`,
      followers_url: `${api}/user/followers`,
      following_url: `${api}/user/following{/target}`,
      gists_url: `${api}/gists{/gist_id}`,
      issue_search_url: `${api}/search/issues?q={query}{&page,per_page,sort,order}`,
      issues_url: `${api}/issues`,
      keys_url: `${api}/user/keys`,
      label_search_url: `${api}/search/labels?q={query}&repository_id={repository_id}{&page,per_page}`,
      notifications_url: `${api}/notifications`,
      organization_url: `${api}/orgs/{org}`,
      organization_repositories_url: `${api}/orgs/{org}/repos{?type,page,per_page,sort}`,
      organization_teams_url: `${api}/orgs/{org}/teams`,
      public_gists_url: `${api}/gists/public`,
      rate_limit_url: `${api}/rate_limit`,
      repository_url: `${api}/repos/{owner}/{repo}`,
      repository_search_url: `${api}/search/repositories?q={query}{&page,per_page,sort,order}`,
      starred_url: `${api}/user/starred{/owner}{/repo}`,
      starred_gists_url: `${api}/gists/starred`,
      user_url: `${api}/users/{user}`,
      user_organizations_url: `${api}/user/orgs`,
      user_repositories_url: `${api}/users/{user}/repos{?type,page,per_page,sort}`,
      user_search_url: `${api}/search/users?q={query}{&page,per_page,sort,order}`,
    });
  }),

  // Only an Enterprise Server's description has the version, and gh insists on it at such addresses.
  route("GET /meta", ({ world, url }) =>
    ok({
      verifiable_password_authentication: false,
      ...(url.origin === world.origin && { installed_version: `${enterpriseVersion(world) ?? NEWEST_VERSION}.0` }),
    }),
  ),

  route("GET /rate_limit", (call) =>
    ok({
      resources: {
        core: bucketOf(call, "core"),
        graphql: bucketOf(call, "graphql"),
        search: bucketOf(call, "search"),
        code_search: bucketOf(call, "code_search"),
      },
      rate: bucketOf(call, "core"),
    }),
  ),
];
