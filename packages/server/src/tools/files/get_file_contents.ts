import type { GetFileContentsInput } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import { GitHubError } from "@hubward/github";
import type { Context, Handler, LongRead } from "../../operation.ts";
import { asBranch, commitAt, findCommit } from "../commits/refs.ts";
import { readVersionAt } from "../commits/version.ts";
import { ifExists } from "../shared/found.ts";
import { longRead } from "../shared/long-read.ts";
import { pathNotFound } from "./near-paths.ts";
import { pathOf } from "./path.ts";
import { readDirectory } from "./read-directory.ts";
import { type Contents, type Location, readFile } from "./read-file.ts";

const AS_OBJECT = { accept: "application/vnd.github.object+json" } as const;

const LONG: LongRead<GetFileContentsInput> = {
  async version(input, { github }) {
    const ref = input.sha ?? input.ref;
    return (await readVersionAt(github, input, ref)) ?? (ref === "main" ? readVersionAt(github, input) : undefined);
  },
};

export const getFileContents: Handler<"get_file_contents"> = longRead(LONG, async (input, context) => {
  const { owner, repo, start_line, end_line } = input;
  const repository = { owner, repo };
  const path = pathOf(input.path);
  const [location, found] = await find({ repository, path, ref: input.sha ?? input.ref }, context);
  // Under GitHub's default media type a directory is a bare list.
  if (Array.isArray(found))
    return readDirectory({ sha: `${location.ref ?? "HEAD"}:${path}`, entries: found }, location, context);
  return found.type === "dir"
    ? readDirectory(found, location, context)
    : readFile(found, location, { start_line, end_line }, context);
});

async function find(asked: Location, context: Context): Promise<[Location, Contents]> {
  const read = ({ repository, ...place }: Location): Promise<Contents> =>
    context.github.rest("GET /repos/{owner}/{repo}/contents/{path}", { ...repository, ...place }, AS_OBJECT);

  // A name is usually a branch's, and then needs no request of its own.
  const branch = asked.ref && asBranch(asked.ref);
  if (branch) {
    const guess = { ...asked, ref: `refs/${branch}` };
    const found = await ifExists(read(guess));
    if (found) return [guess, found];
  }

  const location = { ...asked, ref: await resolve(asked.repository, asked.ref, context) };
  const found = await read(location).catch(async (error: unknown) => {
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
  if (sha === undefined) warn("There is no branch called main, so this is from the default branch.");
  return sha;
}
