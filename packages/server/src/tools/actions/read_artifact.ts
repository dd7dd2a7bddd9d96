import { buffer } from "node:stream/consumers";
import type { ReadArtifactInput, ReadArtifactOutput } from "@hubward/core";
import { Failure, invalidArguments } from "@hubward/core/internal";
import type { Context, Handler, LongRead, ReadResult } from "../../operation.ts";
import { MIB } from "../files/blob.ts";
import { Pattern } from "../matching/pattern.ts";
import { TimeBudget } from "../matching/time-budget.ts";
import { longRead } from "../shared/long-read.ts";
import { ARTIFACT, type ArtifactFile, downloadArtifact, LINK_HINT } from "./artifact.ts";
import { LogSearch, type Match } from "./log-search.ts";
import { toBytes, toLog } from "./log.ts";

const MAX_READ_BYTES = 10 * MIB;
const MAX_SEARCHED_BYTES = 500 * MIB;
/** The matches and context that one download gives. */
const MAX_LINES_A_SEARCH = 10_000;
const MATCHES_A_PAGE = 50;
/** As in git, a zero among these bytes makes a file binary. */
const SNIFFED_BYTES = 8000;

const LONG: LongRead<ReadArtifactInput> = {
  // An artifact never changes, but it expires.
  version: async ({ owner, repo, artifact_id }, { github }) =>
    (await github.rest(ARTIFACT, { owner, repo, artifact_id })).expired,
  pageSize: ({ pattern }) => (pattern === undefined ? Infinity : MATCHES_A_PAGE),
};

export const readArtifact: Handler<"read_artifact"> = longRead(LONG, async (input, context) => {
  const { owner, repo, artifact_id, path, pattern } = input;
  const matcher = pattern === undefined ? undefined : new Pattern({ ...input, pattern });
  const all = await downloadArtifact({ owner, repo, artifact_id }, context.github);
  const wanted = path?.replace(/^\.?\/|\/$/g, "");
  const files = wanted ? all.filter((file) => file.path === wanted || file.path.startsWith(`${wanted}/`)) : all;
  if (wanted && files.length === 0)
    throw new Failure("not_found", `The artifact has no ${wanted}.`, { hint: "Leave out `path` to list its files." });

  if (matcher) return search(files, matcher, input, context);
  const file = files.find((each) => each.path === wanted);
  return file ? { path: file.path, size: file.size, content: await readText(file) } : { files };
});

async function readText(file: ArtifactFile): Promise<string> {
  if (file.size > MAX_READ_BYTES) {
    throw new Failure(
      "too_large",
      `The file has ${file.size} bytes, and at most ${MAX_READ_BYTES / MIB} MiB are read.`,
      {
        hint: "Search it with `pattern`.",
      },
    );
  }
  const text = await openText(file);
  if (text) return (await buffer(text)).toString();
  throw invalidArguments("The file is not text", LINK_HINT);
}

/** A file's bytes as UTF-8, unless it is binary. Tools on Windows write UTF-16, with a byte order mark. */
async function openText(file: ArtifactFile): Promise<AsyncIterable<Uint8Array> | undefined> {
  let head: Buffer = Buffer.alloc(0);
  for await (head of file.open()) break;
  if (head[0] === 0xff && head[1] === 0xfe) return fromUtf16(file.open());
  return head.subarray(0, SNIFFED_BYTES).includes(0) ? undefined : file.open();
}

async function* fromUtf16(chunks: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  const decoder = new TextDecoder("utf-16le");
  for await (const chunk of chunks) yield Buffer.from(decoder.decode(chunk, { stream: true }));
}

async function search(
  files: ArtifactFile[],
  pattern: Pattern,
  { beforeContext = 0, afterContext = 0 }: ReadArtifactInput,
  { page: { skip = 0 }, redactor, signal, warn }: Context,
): Promise<ReadResult<ReadArtifactOutput>> {
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_SEARCHED_BYTES) {
    throw new Failure("too_large", `These files unpack to more than ${MAX_SEARCHED_BYTES / MIB} MiB.`, {
      hint: "Name a file or folder in `path`.",
    });
  }
  const query = { pattern, beforeContext, afterContext, warn, keepsTimestamps: true };
  const most = Math.floor(MAX_LINES_A_SEARCH / (beforeContext + 1 + afterContext));
  const budget = new TimeBudget();
  const items: (Match & { path: string })[] = [];
  let [total, binary] = [0, 0];
  for (const file of files) {
    const text = await openText(file);
    if (!text) binary++;
    const found = new LogSearch({ ...query, skip: skip - total, keep: most - items.length });
    for await (const block of text ? toLog(toBytes(text), redactor) : []) {
      signal.throwIfAborted();
      await budget.spend(() => found.read(block));
    }
    for (const match of found.matches) items.push({ path: file.path, ...match });
    total += found.total;
  }
  if (binary > 0) warn(`Not searched, since they are not text: ${binary} of the ${files.length} files.`);
  return { totalMatches: total, items, more: skip + most < total ? { skip: skip + most } : undefined };
}
