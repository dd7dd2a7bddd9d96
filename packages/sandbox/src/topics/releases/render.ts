import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { fullName } from "../../world/repositories.ts";
import { encodePath, repositoryUrls, webUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderUser } from "../accounts/render.ts";
import type { Release } from "./release.ts";

export function renderRelease(release: Release, context: Context): Schema<"release"> {
  const { id, repository, publishedAt } = release;
  const { api, web } = repositoryUrls(repository, context);
  const tag = encodePath(release.tagName);
  return {
    id,
    node_id: release.nodeId,
    tag_name: release.tagName,
    target_commitish: release.target,
    name: release.name,
    body: release.body,
    draft: publishedAt === null,
    prerelease: release.isPrerelease,
    immutable: false,
    author: renderUser(release.author, context),
    assets: [],
    created_at: timestamp(release.createdAt),
    published_at: timestamp(publishedAt),
    url: `${api}/releases/${id}`,
    html_url: `${web}/releases/tag/${publishedAt ? tag : `untagged-${id}`}`,
    assets_url: `${api}/releases/${id}/assets`,
    upload_url: webUrl(context, `/api/uploads/repos/${fullName(repository)}/releases/${id}/assets{?name,label}`),
    tarball_url: publishedAt && `${api}/tarball/${tag}`,
    zipball_url: publishedAt && `${api}/zipball/${tag}`,
  };
}
