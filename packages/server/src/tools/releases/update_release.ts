import { invalidArguments } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { stripInvisible } from "@hubward/core/invisible";
import { fingerprint, revise } from "../shared/changes.ts";
import { applyEdits } from "../shared/edits.ts";
import { inverse } from "../shared/inverse.ts";
import { editBaseline, isDone, isEdited, landed } from "../shared/recovery.ts";
import { reverting } from "../shared/reversal.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { generateNotes, withNotes } from "./notes.ts";
import { findRelease, latestRelease, releaseResource, saveRelease, targetOf, toRelease } from "./release.ts";

export const updateRelease: Handler<"update_release"> = async (input, context) => {
  const { owner, repo, edits, previous_tag, clear = [] } = input;
  if (edits && clear.includes("body")) throw invalidArguments("The body is both edited and named in `clear`");
  const [release, latest] = await Promise.all([
    findRelease(context.github, input),
    latestRelease(context.github, { owner, repo }),
  ]);
  const { id, tag_name, draft, target_commitish } = release;
  const before = release.body ?? "";
  if (isEdited(before, context.interrupted)) return landed(toRelease(release));
  const whole = clear.includes("body") ? "" : input.body;
  if (input.body !== undefined) warnOfLoss("the notes", { before, after: input.body, prose: true }, context);
  const notes = input.generate_notes
    ? await generateNotes(context.github, { owner, repo, tag: tag_name, target: target_commitish, previous_tag })
    : undefined;
  const rewrite = (text: string): string | undefined => {
    const own = edits ? applyEdits(text, edits, { prose: true, redactor: context.redactor }) : whole;
    return notes ? withNotes(own ?? text, notes) : own;
  };

  const name = clear.includes("name") ? "" : input.name;
  const body = rewrite(before);
  const revision = revise(release, { name, body: rewrite(stripInvisible(before)) });
  return {
    summary: `Edit the ${draft ? "draft" : "published"} release ${tag_name}`,
    target: targetOf(release),
    change: revision.change,
    pins: {
      [releaseResource(tag_name)]: { release_id: id, ...revision.pins, ...(notes && { notes: fingerprint(notes) }) },
    },
    baseline: edits || notes ? editBaseline(before, body) : undefined,
    unchanged: isDone(revision, context) ? toRelease(release) : undefined,
    ...reverting(context, [release, { name, body }], ({ was, cleared, expects }) =>
      inverse(
        "update_release",
        { owner, repo, release_id: id, name: was("name"), body: was("body"), clear: cleared("name", "body") },
        { [releaseResource(tag_name)]: expects },
      ),
    ),
    commit: (writer) =>
      saveRelease(writer, { owner, repo }, release, {
        name,
        body,
        // Left out, it defaults to true.
        make_latest: draft ? undefined : `${latest?.id === id}`,
      }),
  };
};
