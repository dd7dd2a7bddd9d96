import type { Handler } from "../../operation.ts";
import { textDiff } from "../shared/changes.ts";
import { audienceOf, toSavedGist } from "./gist.ts";

export const createGist: Handler<"create_gist"> = async (input, { github, warn }) => {
  const { filename, content, description, public: isPublic } = input;
  const { login } = await github.rest("GET /user", {});
  if (isPublic) warn("A public gist cannot be made secret again, and others may copy it at once.");
  return {
    summary: `Publish ${audienceOf(isPublic)}, as ${login}`,
    change: { after: { public: isPublic, description, filename }, diff: textDiff(filename, undefined, content) },
    commit: (writer) =>
      writer
        .rest("POST /gists", { description, public: isPublic, files: { [filename]: { content } } })
        .then(toSavedGist),
  };
};
