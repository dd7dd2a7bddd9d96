import type { Handler } from "../../operation.ts";
import { toChangedFile, toCommit } from "./commit.ts";
import { asUnknownRef } from "./refs.ts";

const MAX_FILES = 3000;

export const getCommit: Handler<"get_commit"> = async ({ owner, repo, sha, detail }, { github, page, warn }) => {
  const { data, next } = await github
    .page("GET /repos/{owner}/{repo}/commits/{ref}", { owner, repo, ref: sha }, page)
    .catch(asUnknownRef(sha));
  const { stats, files = [], ...bare } = data;
  const commit = { ...toCommit(bare), parents: data.parents.map((parent) => parent.sha) };
  if (detail === "none") return commit;
  if ((Number(page.position?.page ?? 1) - 1) * page.size + files.length >= MAX_FILES)
    warn(`GitHub lists at most ${MAX_FILES} files of a commit; this one may have more.`);
  return {
    ...commit,
    stats,
    files: files.map((file) => toChangedFile(file, { withPatch: detail === "full_patch" })),
    more: next && { position: next },
  };
};
