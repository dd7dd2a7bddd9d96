import type { SavedGist } from "@hubward/core";
import { Failure, type JsonObject, resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft, Pins } from "../../operation.ts";
import { fingerprint } from "../shared/changes.ts";
import { returned } from "../shared/returned.ts";

type Gist = Schemas["gist-simple"];
type File = NonNullable<NonNullable<Gist["files"]>[string]> & { filename: string };

/** GitHub keys files by their names; results list them. */
export function filesOf({ files = {} }: Pick<Gist, "files">): File[] {
  return Object.entries(files).map(([filename, file]) => ({ encoding: "utf-8", ...file, filename }));
}

export function toSavedGist(gist: Gist): Draft<SavedGist> {
  return { ...gist, id: returned(gist.id), url: returned(gist.html_url) };
}

/** Only its owner can change a gist. */
export async function readOwnGist(gist_id: string, github: Reader): Promise<{ gist: Gist; target: JsonObject }> {
  const [gist, user] = await Promise.all([
    github.rest("GET /gists/{gist_id}", { gist_id }),
    github.rest("GET /user", {}),
  ]);
  if (gist.owner?.id !== user.id) {
    throw new Failure("forbidden", `The gist does not belong to ${user.login}.`, {
      hint: "Only its owner can change it. `create_gist` makes one of the user's own.",
    });
  }
  return { gist, target: { id: gist_id, description: gist.description, public: gist.public, user: user.login } };
}

export function filePins(gist_id: string, filename: string, file: Pick<File, "size" | "content"> | undefined): Pins {
  return {
    [resource.elsewhere("gist", `${gist_id}/${filename}`)]: { content: fingerprint([file?.size, file?.content]) },
  };
}

/** What deleting a whole gist rests on. */
export function gistPins({
  id = "",
  description,
  files,
  comments = 0,
}: Pick<Gist, "id" | "description" | "files" | "comments">): Pins {
  const texts = filesOf({ files }).map(({ filename, size, content }) => [filename, size, content]);
  return { [resource.elsewhere("gist", id)]: { gist: fingerprint([description || "", texts]), comments } };
}

/** A gist leaves every repository's permissions behind, so a preview says who will see it. */
export function audienceOf(isPublic: boolean | undefined): string {
  return isPublic
    ? "a public gist, which anyone can find and read"
    : "a secret gist, which anyone with its URL can read";
}
