import type { EmptyReply } from "../../rest/reply.ts";
import { type Route, route } from "../../rest/route.ts";
import { type RepositoryCall, repositoryOf } from "../../rest/targets.ts";
import { found } from "../../world/refusal.ts";
import { resolveCommit } from "../git/refs.ts";

const CONTENT_TYPES = { "tar.gz": "application/x-gzip", zip: "application/zip" };

export const archiveRoutes: Route[] = [
  route("GET /repos/{owner}/{repo}/tarball/{ref}", (call) => redirectToArchive(call, call.params.ref, "tar.gz")),
  route("GET /repos/{owner}/{repo}/zipball/{ref}", (call) => redirectToArchive(call, call.params.ref, "zip")),
];

/** GitHub's archives are those of `git archive`, so they obey the commit's `export-ignore` and `export-subst`. */
function redirectToArchive(call: RepositoryCall, ref: string, format: keyof typeof CONTENT_TYPES): EmptyReply {
  const repository = repositoryOf(call);
  const sha = found(resolveCommit(repository, ref));
  const folder = `${repository.owner.login}-${repository.name}-${sha.slice(0, 7)}`;
  const location = call.world.storage.linkTo(`${folder}.${format}`, {
    contentType: CONTENT_TYPES[format],
    *content() {
      yield repository.git.ask("archive", `--format=${format}`, `--prefix=${folder}/`, sha);
    },
  });
  return { status: 302, headers: { location } };
}
