import type { GetFileContentsOutput } from "@hubward/core";
import { Failure, invalidArguments } from "@hubward/core/internal";
import type { Context, ReadResult } from "../../operation.ts";
import { requireCommit } from "../commits/version.ts";
import { ifExists } from "../shared/found.ts";
import { MIB } from "./blob.ts";
import type { LineRange } from "./lines.ts";
import { pathOf } from "./path.ts";
import { type Location, readContents, readFile } from "./read-file.ts";

/** So that fifty files take less memory than the largest that can be read alone. */
const MAX_FILE_BYTES = 2 * MIB;

type Several = ReadResult<Extract<GetFileContentsOutput, { files: unknown }>>;

/** All from one commit. One that cannot be read says why, and does not hide the others. */
export async function readSeveral(
  { repository, ref }: Location,
  wanted: ({ path: string } & LineRange)[],
  context: Context,
): Promise<Several> {
  const asked = wanted.map((file) => ({ ...file, path: pathOf(file.path) }));
  const sha = await requireCommit(context, repository, ref);

  async function read({ path, ...range }: (typeof asked)[number]): Promise<Several["files"][number]> {
    const location = { repository, path, ref: sha };
    const contents = await ifExists(readContents(context.github, location));
    if (!contents) return { path, error: "There is nothing at this path." };
    if (Array.isArray(contents) || contents.type === "dir")
      throw invalidArguments("It is a directory: give it as `path`");
    if (contents.size > MAX_FILE_BYTES) throw invalidArguments("It is over 2 MiB: read it alone, as `path`");
    const { image, type, size: _size, ...file } = await readFile(contents, location, range, context);
    if (image) throw invalidArguments("It is an image: read it alone, as `path`");
    return { ...file, path, type: type === "file" ? undefined : type };
  }

  const files = await Promise.all(
    asked.map((file) =>
      read(file).catch((error: unknown) => {
        if (error instanceof Failure && error.code === "invalid_arguments")
          return { path: file.path, error: error.message };
        throw error;
      }),
    ),
  );
  return { commit_sha: sha, files };
}
