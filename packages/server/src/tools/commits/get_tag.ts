import type { Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { findRef, tagName } from "./refs.ts";

export const getTag: Handler<"get_tag"> = async ({ owner, repo, tag: given }, { github }) => {
  const tag = tagName(given);
  const object = found(await findRef(github, { owner, repo }, `tags/${tag}`), `The tag ${tag}`);
  const annotation =
    object.type === "tag"
      ? await github.rest("GET /repos/{owner}/{repo}/git/tags/{tag_sha}", { owner, repo, tag_sha: object.sha })
      : undefined;
  return { object, ...annotation, ref: `refs/tags/${tag}`, tag };
};
