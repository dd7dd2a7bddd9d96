import { Failure, resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { fingerprint, revise } from "../shared/changes.ts";
import { textDiff } from "../shared/text-diff.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { audienceOf, filesOf, toSavedGist } from "./gist.ts";

export const updateGist: Handler<"update_gist"> = async ({ gist_id, filename, content, clear, ...input }, context) => {
  const { github, warn } = context;
  const [gist, user] = await Promise.all([
    github.rest("GET /gists/{gist_id}", { gist_id }),
    github.rest("GET /user", {}),
  ]);
  if (gist.owner?.id !== user.id) {
    throw new Failure("forbidden", `The gist does not belong to ${user.login}.`, {
      hint: "Only its owner can change it. `create_gist` makes one of the user's own.",
    });
  }
  const file = filesOf(gist).find((candidate) => candidate.filename === filename);
  const isPartial = file ? file.truncated : gist.truncated;
  if (isPartial) warn("GitHub sent only part of this gist, so more may be replaced than the diff shows.");
  if (file?.content)
    warnOfLoss("the file", { before: file.content, after: content, prose: false, editable: false }, context);

  const description = clear?.includes("description") ? "" : input.description;
  const { change, pins, isEmpty } = revise({ description: gist.description }, { description });
  const isSame = file?.content === content && !isPartial;
  return {
    summary: `${file ? "Replace a file of" : "Add a file to"} ${audienceOf(gist.public)}`,
    public: true,
    secret: gist.public ? undefined : "a secret gist",
    target: { id: gist_id, description: gist.description, public: gist.public, user: user.login },
    change: { ...change, diff: isSame ? undefined : textDiff(filename, file?.content, content) },
    pins: {
      [resource.elsewhere("gist", gist_id)]: pins,
      [resource.elsewhere("gist", `${gist_id}/${filename}`)]: { content: fingerprint([file?.size, file?.content]) },
    },
    unchanged: isEmpty && isSame && gist.id && gist.html_url ? toSavedGist(gist) : undefined,
    commit: (writer) =>
      writer
        .rest("PATCH /gists/{gist_id}", { gist_id, description, files: { [filename]: { content } } })
        .then(toSavedGist),
  };
};
