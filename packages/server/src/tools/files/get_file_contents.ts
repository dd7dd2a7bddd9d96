import type { GetFileContentsInput } from "@hubward/core";
import { invalidArguments, type RepositoryName } from "@hubward/core/internal";
import { GitHubError } from "@hubward/github";
import type { Context, Handler, LongRead } from "../../operation.ts";
import { asBranch, commitAt, findCommit } from "../commits/refs.ts";
import { NO_MAIN, readVersionAt } from "../commits/version.ts";
import { ifExists } from "../shared/found.ts";
import { longRead } from "../shared/long-read.ts";
import { isRange } from "./lines.ts";
import { pathNotFound } from "./near-paths.ts";
import { pathOf } from "./path.ts";
import { readDirectory } from "./read-directory.ts";
import { type Contents, type Location, readContents, readFile } from "./read-file.ts";
import { readPaths } from "./read-paths.ts";
import { readSeveral } from "./read-several.ts";

const LONG: LongRead<GetFileContentsInput> = {
  async version(input, { github }) {
    const ref = input.sha ?? input.ref;
    return (await readVersionAt(github, input, ref)) ?? (ref === "main" ? readVersionAt(github, input) : undefined);
  },
};

export const getFileContents: Handler<"get_file_contents"> = longRead(LONG, async (input, context) => {
  const { owner, repo, start_line, end_line, files, recursive } = input;
  const asked = { repository: { owner, repo }, path: pathOf(input.path), ref: input.sha ?? input.ref };
  if (files && (asked.path !== "" || recursive))
    throw invalidArguments("`files` goes with neither `path` nor `recursive`", "Put every path in `files`.");
  if (files) return readSeveral(asked, files, context);
  if (recursive && !isRange(input)) return readPaths(asked, context);

  const [location, found] = await find(asked, context);
  // Under GitHub's default media type a directory is a bare list.
  if (Array.isArray(found))
    return readDirectory({ sha: `${location.ref ?? "HEAD"}:${asked.path}`, entries: found }, location, context);
  return found.type === "dir"
    ? readDirectory(found, location, context)
    : readFile(found, location, { start_line, end_line }, context);
});

async function find(asked: Location, context: Context): Promise<[Location, Contents]> {
  // A name is usually a branch's, and then needs no request of its own.
  const branch = asked.ref && asBranch(asked.ref);
  if (branch) {
    const guess = { ...asked, ref: `refs/${branch}` };
    const found = await ifExists(readContents(context.github, guess));
    if (found) return [guess, found];
  }

  const location = { ...asked, ref: await resolve(asked.repository, asked.ref, context) };
  const found = await readContents(context.github, location).catch(async (error: unknown) => {
    throw error instanceof GitHubError && error.status === 404
      ? ((await pathNotFound(location, context)) ?? error)
      : error;
  });
  return [location, found];
}

/** Models say `main` when they mean the default branch, whatever that is called. */
async function resolve(
  repository: RepositoryName,
  ref: string | undefined,
  { github, warn }: Context,
): Promise<string | undefined> {
  if (ref === undefined) return undefined;
  if (ref !== "main") return commitAt(github, repository, ref);
  const sha = await findCommit(github, repository, ref);
  if (sha === undefined) warn(NO_MAIN);
  return sha;
}
