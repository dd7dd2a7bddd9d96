import * as z from "zod";
import { bodyOf } from "../../rest/input.ts";
import { created, noContent, ok } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { entityOf } from "../../rest/targets.ts";
import { writableGit } from "../git/targets.ts";
import { generateNotes } from "./notes.ts";
import { createRelease, deleteRelease, editRelease, type Release, type ReleaseChanges } from "./release.ts";
import { renderRelease } from "./render.ts";

const Changes = z
  .object({
    tag_name: z.string(),
    target_commitish: z.string(),
    name: z.string(),
    body: z.string(),
    draft: z.boolean(),
    prerelease: z.boolean(),
    make_latest: z.enum(["true", "false", "legacy"]),
  })
  .partial();
const NewRelease = Changes.extend({ tag_name: z.string(), generate_release_notes: z.boolean().optional() });
const NotesRequest = NewRelease.pick({ tag_name: true, target_commitish: true }).extend({
  previous_tag_name: z.string().optional(),
});

export const writeRoutes: Route[] = [
  route("POST /repos/{owner}/{repo}/releases", (call) => {
    const repository = writableGit(call);
    const input = bodyOf(call, NewRelease);
    const wanted = { ...toChanges(input), tag: input.tag_name };
    if (input.generate_release_notes) {
      const notes = generateNotes(call, repository, wanted);
      wanted.name ??= notes.name;
      wanted.body = [wanted.body, notes.body].filter(Boolean).join("\n\n");
    }
    return created(renderRelease(createRelease(call, repository, wanted), call));
  }),

  route("PATCH /repos/{owner}/{repo}/releases/{release_id}", (call) => {
    writableGit(call);
    const release = entityOf<Release>(call, "Release", call.params.release_id);
    editRelease(call, release, toChanges(bodyOf(call, Changes)));
    return ok(renderRelease(release, call));
  }),

  route("DELETE /repos/{owner}/{repo}/releases/{release_id}", (call) => {
    writableGit(call);
    deleteRelease(call, entityOf<Release>(call, "Release", call.params.release_id));
    return noContent();
  }),

  route("POST /repos/{owner}/{repo}/releases/generate-notes", (call) => {
    const repository = writableGit(call);
    const { tag_name: tag, target_commitish: target, previous_tag_name: previousTag } = bodyOf(call, NotesRequest);
    return ok(generateNotes(call, repository, { tag, target, previousTag }));
  }),
];

function toChanges({ tag_name, target_commitish, make_latest, ...same }: z.infer<typeof Changes>): ReleaseChanges {
  return { ...same, tag: tag_name, target: target_commitish, makeLatest: make_latest && make_latest !== "false" };
}
