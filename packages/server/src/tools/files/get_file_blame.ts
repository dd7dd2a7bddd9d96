import type { GetFileBlameInput } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import { FileBlameDocument } from "../../generated/graphql.ts";
import type { Handler, LongRead } from "../../operation.ts";
import { commitAt } from "../commits/refs.ts";
import { readVersionAt } from "../commits/version.ts";
import { found } from "../shared/found.ts";
import { longRead } from "../shared/long-read.ts";
import { clampRange } from "./lines.ts";
import { filePathOf } from "./path.ts";
import { MODES, openTree } from "./tree.ts";

const LONG: LongRead<GetFileBlameInput> = {
  version: (input, { github }) => readVersionAt(github, input, input.ref),
  pageSize: (_, { page }) => page.size,
};

export const getFileBlame: Handler<"get_file_blame"> = longRead(LONG, async (input, { github, page }) => {
  const { owner, repo, ref = "HEAD" } = input;
  const path = filePathOf(input.path);
  const sha = await commitAt(github, { owner, repo }, ref);
  const object = (await github.graphql(FileBlameDocument, { owner, repo, sha, path })).repository?.object;
  const { ranges } = found(object?.__typename === "Commit" ? object.blame : undefined, `The commit ${sha}`);
  // GitHub answers for a wrong path as it does for an empty file.
  if (ranges.length === 0 && found(await openTree(github, { owner, repo }, sha).entryAt(path), path).mode === MODES.dir)
    throw invalidArguments(`${path} is a directory`, "Name a file in it.");

  const { start_line, end_line } = clampRange(input, ranges.at(-1)?.endingLine ?? 0);
  const wanted = ranges
    .filter(({ startingLine, endingLine }) => endingLine >= start_line && startingLine <= end_line)
    .map(({ startingLine, endingLine, age, commit }) => ({
      starting_line: Math.max(startingLine, start_line),
      ending_line: Math.min(endingLine, end_line),
      commit_sha: commit.oid,
      message_headline: commit.messageHeadline,
      committed_date: commit.committedDate,
      author: { name: commit.author?.name, login: commit.author?.user?.login },
      age,
    }));
  // GitHub gives all ranges at once, so a position is a line.
  const items = wanted.filter(({ ending_line }) => ending_line > Number(page.position?.after ?? 0));
  return { path, sha, items, total: wanted.length };
});
