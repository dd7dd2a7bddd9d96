import { invalidArguments } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { found } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { landed, unlessDeleted } from "../shared/recovery.ts";
import { audienceOf, filePins, filesOf, gistPins, readOwnGist } from "./gist.ts";

export const deleteGist: Handler<"delete_gist"> = async ({ gist_id, filename }, context) => {
  const result = { id: gist_id, deleted: true };
  const own = await unlessDeleted(readOwnGist(gist_id, context.github), context);
  if (!own) return landed(result);
  const { gist, target } = own;
  const files = filesOf(gist);
  const place = { public: false, secret: gist.public ? undefined : "a secret gist", target };
  if (filename === undefined) {
    return {
      summary: `Delete ${audienceOf(gist.public)}`,
      ...place,
      change: { before: { files: files.map((file) => file.filename) }, after: { files: null } },
      pins: gistPins(gist),
      irreversible: "GitHub cannot bring a deleted gist back.",
      commit: (writer) => writer.rest("DELETE /gists/{gist_id}", { gist_id }).then(() => result),
    };
  }

  const named = files.find((file) => file.filename === filename);
  if (!named && context.interrupted) return landed(result);
  const file = found(named, `The file ${filename} of that gist`);
  if (files.length === 1)
    throw invalidArguments("That is the gist's only file", "To delete the gist, leave out `filename`.");
  return {
    summary: `Delete a file of ${audienceOf(gist.public)}`,
    ...place,
    change: { before: { filename }, after: { filename: null } },
    pins: filePins(gist_id, filename, file),
    undo: [
      inverse("update_gist", { gist_id, filename, content: file.content }, filePins(gist_id, filename, undefined)),
    ],
    irreversible: file.truncated ? "GitHub sent only part of the file." : undefined,
    commit: (writer) =>
      writer.rest("PATCH /gists/{gist_id}", { gist_id, files: { [filename]: null } }).then(() => result),
  };
};
