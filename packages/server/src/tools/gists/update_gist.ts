import { resource } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { revise } from "../shared/changes.ts";
import { inverse } from "../shared/inverse.ts";
import { reversalOf } from "../shared/reversal.ts";
import { textDiff } from "../shared/text-diff.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { audienceOf, filePins, filesOf, readOwnGist, toSavedGist } from "./gist.ts";

export const updateGist: Handler<"update_gist"> = async ({ gist_id, filename, content, clear, ...input }, context) => {
  const { github, warn } = context;
  const { gist, target } = await readOwnGist(gist_id, github);
  const file = filesOf(gist).find((candidate) => candidate.filename === filename);
  const isPartial = file ? file.truncated : gist.truncated;
  if (isPartial) warn("GitHub sent only part of this gist, so more may be replaced than the diff shows.");
  if (file?.content)
    warnOfLoss("the file", { before: file.content, after: content, prose: false, editable: false }, context);

  const description = clear?.includes("description") ? "" : input.description;
  const { change, pins, isEmpty } = revise({ description: gist.description }, { description });
  const isSame = file?.content === content && !isPartial;
  const old = reversalOf(gist, { description });
  const left = filePins(gist_id, filename, { size: Buffer.byteLength(content), content });
  const restoring = inverse(
    "update_gist",
    {
      gist_id,
      filename,
      content: file?.content ?? content,
      description: old?.was("description"),
      clear: old?.cleared("description"),
    },
    { ...left, ...(old && { [resource.elsewhere("gist", gist_id)]: old.expects }) },
  );
  return {
    summary: `${file ? "Replace a file of" : "Add a file to"} ${audienceOf(gist.public)}`,
    public: true,
    secret: gist.public ? undefined : "a secret gist",
    target,
    change: { ...change, diff: isSame ? undefined : textDiff(filename, file?.content, content) },
    pins: { [resource.elsewhere("gist", gist_id)]: pins, ...filePins(gist_id, filename, file) },
    unchanged: isEmpty && isSame && gist.id && gist.html_url ? toSavedGist(gist) : undefined,
    undo: file ? [restoring] : [...(old ? [restoring] : []), inverse("delete_gist", { gist_id, filename }, left)],
    irreversible: isPartial ? "GitHub sent only part of what is replaced." : undefined,
    commit: (writer) =>
      writer
        .rest("PATCH /gists/{gist_id}", { gist_id, description, files: { [filename]: { content } } })
        .then(toSavedGist),
  };
};
