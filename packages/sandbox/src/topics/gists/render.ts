import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { apiUrl, webUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderUser } from "../accounts/render.ts";
import type { Gist } from "./gist.ts";

/** GitHub sends no more of a gist than this. */
const MAX_FILES = 300;
const MAX_CONTENT_BYTES = 1024 * 1024;

type Listed = Omit<Schema<"base-gist">, "user" | "forks" | "history"> & { user: null };

export function renderListedGist(gist: Gist, context: Context): Listed {
  const [url, html_url] = [apiUrl(context, `/gists/${gist.id}`), webUrl(context, `/gist/${gist.id}`)];
  const files = [...gist.files].slice(0, MAX_FILES).map(([filename, content]) => {
    const raw_url = `${html_url}/raw/${encodeURIComponent(filename)}`;
    return [
      filename,
      { filename, type: "text/plain", raw_url, size: Buffer.byteLength(content), encoding: "utf-8" },
    ] as const;
  });
  return {
    id: gist.id,
    node_id: `G_${gist.id}`,
    description: gist.description,
    public: gist.isPublic,
    owner: renderUser(gist.owner, context),
    user: null,
    files: Object.fromEntries(files),
    truncated: gist.files.size > MAX_FILES,
    comments: 0,
    created_at: timestamp(gist.createdAt),
    updated_at: timestamp(gist.updatedAt),
    url,
    html_url,
    forks_url: `${url}/forks`,
    commits_url: `${url}/commits`,
    comments_url: `${url}/comments`,
    git_pull_url: `${html_url}.git`,
    git_push_url: `${html_url}.git`,
  };
}

export function renderGist(gist: Gist, context: Context): Schema<"gist-simple"> {
  const listed = renderListedGist(gist, context);
  const files = Object.entries(listed.files).map(([name, file]) => {
    const bytes = Buffer.from(gist.files.get(name) ?? "");
    const content = bytes.toString("utf8", 0, MAX_CONTENT_BYTES);
    return [name, { ...file, content, truncated: bytes.length > MAX_CONTENT_BYTES }] as const;
  });
  return { ...listed, files: Object.fromEntries(files) };
}
