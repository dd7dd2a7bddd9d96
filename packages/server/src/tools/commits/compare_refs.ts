import type { CompareRefsInput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Handler, LongRead } from "../../operation.ts";
import { longRead } from "../shared/long-read.ts";
import { refuseBranchSlips } from "./branch-slips.ts";
import { toChangedFile, toCommit } from "./commit.ts";
import { readVersionAt } from "./version.ts";

const MAX_FILES = 300;

const LONG: LongRead<CompareRefsInput> = {
  async version(input, { github }) {
    const ends = await Promise.all([input.base, input.head].map((ref) => readVersionAt(github, input, ref)));
    return ends.includes(undefined) ? undefined : ends;
  },
};

export const compareRefs: Handler<"compare_refs"> = longRead(
  LONG,
  async ({ owner, repo, base, head, detail }, { github, page, warn }) => {
    const target = { owner, repo, basehead: `${base}...${head}` };
    const { data, next } = await github
      .page("GET /repos/{owner}/{repo}/compare/{basehead}", target, page)
      .catch(async (error: unknown) => {
        if (error instanceof Failure && error.code === "not_found")
          await refuseBranchSlips(
            github,
            { owner, repo },
            [base, head].filter((ref) => !/^HEAD$|^(?:refs\/)?heads\//.test(ref)),
          );
        throw error;
      });
    const files = detail === "none" ? [] : (data.files ?? []);
    if (files.length >= MAX_FILES)
      warn(`GitHub lists at most ${MAX_FILES} files of a comparison; this one may have more.`);
    return {
      ...data,
      merge_base_sha: data.merge_base_commit.sha,
      commits: data.commits.map(toCommit),
      files: files.map((file) => toChangedFile(file, { withPatch: detail === "full_patch" })),
      total: data.total_commits,
      more: next && { position: next },
    };
  },
);
