import type { Inverse } from "@hubward/changes";
import type { Handler } from "../../operation.ts";
import { inverse } from "../shared/inverse.ts";
import { textDiff } from "../shared/text-diff.ts";
import { landed } from "../shared/recovery.ts";
import { timeMark } from "../shared/time-mark.ts";
import { audienceOf, gistPins, toSavedGist } from "./gist.ts";
import { findOwnGist } from "./own-gist.ts";

export const createGist: Handler<"create_gist"> = async (input, { github, warn, interrupted }) => {
  const { filename, content, description, public: isPublic } = input;
  const created = interrupted && (await findOwnGist(input, interrupted, github));
  // The draft of the result is GitHub's whole reply.
  const undoWith = (gist: { id: string }): Inverse[] => [
    inverse("delete_gist", { gist_id: gist.id }, gistPins({ ...gist, comments: 0 })),
  ];
  if (created) return { ...landed(toSavedGist(created)), undoWith };

  const [{ login }, latest] = await Promise.all([github.rest("GET /user", {}), github.rest("GET /gists", {})]);
  if (isPublic) warn("A public gist cannot be made secret again, and others may copy it at once.");
  return {
    summary: `Publish ${audienceOf(isPublic)}, as ${login}`,
    public: true,
    change: { after: { public: isPublic, description, filename }, diff: textDiff(filename, undefined, content) },
    baseline: timeMark(latest),
    undoWith,
    commit: (writer) =>
      writer
        .rest("POST /gists", { description, public: isPublic, files: { [filename]: { content } } })
        .then(toSavedGist),
  };
};
