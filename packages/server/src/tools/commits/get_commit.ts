import type { GetCommitInput } from "@hubward/core";
import type { Handler, LongRead } from "../../operation.ts";
import { longRead } from "../shared/long-read.ts";
import { toChangedFile, toCommit } from "./commit.ts";
import { asUnknownRef } from "./refs.ts";
import { readVersionAt } from "./version.ts";

const MAX_FILES = 3000;

const LONG: LongRead<GetCommitInput> = {
  version: async (input, { github }) =>
    input.detail === "full_patch" ? readVersionAt(github, input, input.sha) : undefined,
};

export const getCommit: Handler<"get_commit"> = longRead(
  LONG,
  async ({ owner, repo, sha, detail }, { github, page, warn }) => {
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
  },
);
