import type { Handler } from "../../operation.ts";
import { filesOf } from "./gist.ts";

export const getGist: Handler<"get_gist"> = async ({ gist_id }, { github, warn }) => {
  const gist = await github.rest("GET /gists/{gist_id}", { gist_id });
  const files = filesOf(gist);
  if (gist.truncated) warn(`GitHub lists only the first ${files.length} files. Clone the gist for the rest.`);
  if (files.some(({ truncated }) => truncated)) warn("GitHub cut the content of each file that has a `raw_url`.");
  return {
    ...gist,
    id: gist_id,
    files: files.map((file) => ({
      ...file,
      encoding: file.encoding === "utf-8" ? undefined : file.encoding,
      raw_url: file.truncated ? file.raw_url : undefined,
    })),
  };
};
