import type { SavedGist } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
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

/** A gist leaves every repository's permissions behind, so a preview says who will see it. */
export function audienceOf(isPublic: boolean | undefined): string {
  return isPublic
    ? "a public gist, which anyone can find and read"
    : "a secret gist, which anyone with its URL can read";
}
