import type { CreateGistInput } from "@hubward/core";
import type { Reader, Schemas } from "@hubward/github";
import type { Interrupted } from "../../operation.ts";
import { isSameText } from "../shared/changes.ts";
import { secondBefore } from "../shared/created.ts";
import { cannotTell } from "../shared/recovery.ts";
import { isPastTimeMark } from "../shared/time-mark.ts";
import { filesOf } from "./gist.ts";

const MAX_LISTED = 300;
const MAX_OPENED = 10;

/** The gist that an interrupted attempt created. */
export async function findOwnGist(
  input: CreateGistInput,
  interrupted: Interrupted,
  github: Reader,
): Promise<Schemas["gist-simple"] | undefined> {
  const since = secondBefore(interrupted.baseline.time);
  const listed = await github.all("GET /gists", { since }, { limit: MAX_LISTED });
  const alike = listed.filter(
    (gist) =>
      isPastTimeMark(gist, interrupted) &&
      gist.public === input.public &&
      isSameText(gist.description, input.description),
  );
  // Lists leave out what the files hold.
  const opened = await Promise.all(
    alike.slice(-MAX_OPENED).map(({ id }) => github.rest("GET /gists/{gist_id}", { gist_id: id })),
  );
  const created = opened.findLast((gist) => hasFile(gist, input));
  if (created) return created;
  if (listed.length === MAX_LISTED || alike.length > MAX_OPENED) throw cannotTell("you have made too many gists since");
  if (alike.some((gist) => gist.updated_at !== gist.created_at))
    throw cannotTell("a gist like it has been edited since");
  return undefined;
}

function hasFile(gist: Schemas["gist-simple"], { filename, content }: CreateGistInput): boolean {
  return filesOf(gist).some(
    (file) =>
      isSameText(file.filename, filename) &&
      (file.truncated ? file.size === Buffer.byteLength(content) : isSameText(file.content, content)),
  );
}
