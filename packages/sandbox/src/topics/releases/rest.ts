import { paged } from "../../rest/paging.ts";
import { ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { entityOf, repositoryOf } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { findPublished, latestOf, type Release, visibleReleases } from "./release.ts";
import { renderRelease } from "./render.ts";

export const routes: Route[] = [
  route("GET /repos/{owner}/{repo}/releases", (call) =>
    paged(call, visibleReleases(repositoryOf(call), call), renderRelease),
  ),

  route("GET /repos/{owner}/{repo}/releases/latest", (call) =>
    ok(renderRelease(found(latestOf(repositoryOf(call))), call)),
  ),

  route("GET /repos/{owner}/{repo}/releases/tags/{tag}", (call) =>
    ok(renderRelease(found(findPublished(repositoryOf(call), call.params.tag)), call)),
  ),

  route("GET /repos/{owner}/{repo}/releases/{release_id}", (call) =>
    ok(renderRelease(entityOf<Release>(call, "Release", call.params.release_id), call)),
  ),
];
