import type { GenerateReleaseNotesInput } from "@hubward/core";
import type { Reader, Schemas } from "@hubward/github";
import { stripInvisible } from "@hubward/core/invisible";
import { tagName } from "../commits/refs.ts";

export function generateNotes(
  github: Reader,
  { owner, repo, tag, target, previous_tag }: GenerateReleaseNotesInput,
): Promise<Schemas["release-notes-content"]> {
  return github.rest("POST /repos/{owner}/{repo}/releases/generate-notes", {
    owner,
    repo,
    tag_name: tagName(tag),
    target_commitish: target,
    previous_tag_name: previous_tag && tagName(previous_tag),
  });
}

/**
 * Notes are generated while planning, not by GitHub as it saves the release, so that the preview has their text.
 * They quote anyone's pull request titles, and are written as a read would show them.
 */
export function withNotes(body: string | null | undefined, notes: Schemas["release-notes-content"]): string {
  const generated = stripInvisible(notes.body);
  return body?.includes(generated) ? body : [body, generated].filter(Boolean).join("\n\n");
}
