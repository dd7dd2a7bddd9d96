import type { GrepCodeInput, GrepCodeOutput } from "@hubward/core";
import { Failure } from "@hubward/core/internal";
import type { Lease } from "../../code/cache.ts";
import type { Context, Handler, LongRead, Place, ReadResult } from "../../operation.ts";
import { requireCommit } from "../commits/version.ts";
import { listFiles, type TreeFile } from "../files/list-files.ts";
import { Pattern } from "../matching/pattern.ts";
import { TimeBudget } from "../matching/time-budget.ts";
import { longRead } from "../shared/long-read.ts";
import { fetchFiles } from "./fetch-files.ts";
import { type Bounds, FileSearch, type Query } from "./file-search.ts";
import { pathspecOf } from "./pathspec.ts";
import { readPieces, type StoredFile } from "./read-pieces.ts";

const MATCHES_A_PAGE = 200;
const FILES_A_FIRST_SEARCH = 2000;
/** Most searches are left after their first page. A caller who goes on gets many pages from one search. */
const ROWS_A_LATER_SEARCH = 20_000;

const LONG: LongRead<GrepCodeInput> = {
  version: (input, context) => requireCommit(context, input, input.ref),
  pageSize: ({ output = "lines" }) => (output === "lines" ? MATCHES_A_PAGE : Number.MAX_SAFE_INTEGER),
};

type Found = Omit<ReadResult<GrepCodeOutput>, "commit_sha">;
type Search = (bounds: (file: StoredFile) => Bounds, from?: number) => AsyncIterable<[StoredFile, FileSearch]>;

export const grepCode: Handler<"grep_code"> = longRead(LONG, async (input, context) => {
  const { owner, repo, paths = [], output = "lines" } = input;
  const { page, warn } = context;
  const query = { pattern: new Pattern(input), context: input.context ?? 0, warn };
  const pathspec = pathspecOf(paths);
  const commit = { owner, repo, sha: await requireCommit(context, { owner, repo }, input.ref) };
  const at = commit.sha.slice(0, 12);
  if ((page.position?.since ?? at) !== at) {
    throw new Failure("stale", "The ref has moved since the previous page.", {
      hint: "Call again without `cursor`. With the commit's SHA as `ref`, that cannot happen.",
    });
  }

  const listed = await listFiles(context, commit, pathspec.top);
  for (const path of pathspec.unmatchedIn(listed))
    warn(`No file matches ${JSON.stringify(path)}. A path starts at the root; **/NAME is at any depth.`);
  const files = listed.filter(({ path, isRegular }) => isRegular && pathspec.includes(path));

  const cache = await context.openCache();
  const found = await cache.withPack(commit, async (lease) => {
    await fetchFiles(context, commit, files, { pack: lease.pack, isPart: paths.length > 0 });
    const search = searchIn(lease, files, query, context);
    return output === "lines" ? findLines(search, page, query.context) : findFiles(search, page, output === "count");
  });
  const pinned = (place: Place): Place => ({ position: { ...place.position, since: at }, skip: place.skip });
  return { commit_sha: commit.sha, ...found, here: pinned(page), more: found.more && pinned(found.more) };
});

/** A place is a file, by its index, and how many of its lines earlier pages have been through. */
async function findLines(search: Search, { position, skip = 0 }: Place, context: number): Promise<Found> {
  const first = Number(position?.after ?? 0);
  const pages = position?.after === undefined ? 1 : Math.ceil(ROWS_A_LATER_SEARCH / (2 * context + 1) / MATCHES_A_PAGE);
  const items: Found["items"] = [];
  const room = (): number => pages * MATCHES_A_PAGE - items.length;
  const skipIn = ({ index }: StoredFile): number => (index === first ? skip : 0);
  // One more match is looked for than is shown, so that `next` never leads to an empty page.
  const bounds = (file: StoredFile): Bounds =>
    file.blob.isBinary ? { firstLine: 1, most: 1 } : { firstLine: skipIn(file) + 1, keep: room(), most: room() + 1 };

  for await (const [file, { matches, count }] of search(bounds, first)) {
    const { path, blob, index } = file;
    const isOver = count > room();
    if (blob.isBinary && !isOver) items.push({ path, binary: true });
    for (const match of matches) items.push({ path, ...match });
    const last = matches.at(-1);
    if (isOver)
      return { items, more: { position: { after: String(index) }, skip: last ? last.line + last.after.length : 0 } };
  }
  return { items };
}

/** Every search goes through all files, for the totals. */
async function findFiles(search: Search, { position }: Place, counts: boolean): Promise<Found> {
  const first = Number(position?.after ?? 0);
  const most = position?.after === undefined ? FILES_A_FIRST_SEARCH : ROWS_A_LATER_SEARCH;
  const items: Found["items"] = [];
  let more: Place | undefined;
  let [total, totalMatches] = [0, 0];
  for await (const [{ path, index }, { count }] of search(() => ({ firstLine: 1, most: counts ? Infinity : 1 }))) {
    total++;
    totalMatches += count;
    if (items.length === most) more ??= { position: { after: String(index) } };
    else if (index >= first) items.push(counts ? { path, count } : { path });
  }
  return { items, more, total, totalMatches: counts ? totalMatches : undefined };
}

/** Gives each file that has a match, in git's order. */
function searchIn(lease: Lease, files: TreeFile[], query: Query, { redactor }: Context): Search {
  function* storedFrom(first: number): Iterable<StoredFile> {
    for (const [index, { path, sha }] of files.entries()) {
      const blob = index >= first && lease.pack.get(sha);
      if (blob) yield { index, path, blob };
    }
  }

  return async function* (boundsOf, from = 0) {
    const budget = new TimeBudget();
    let search: FileSearch | undefined;
    for await (const pieces of readPieces(lease, storedFrom(from), redactor, query.pattern.prefilter.literal)) {
      for (const { file, text, isLast } of pieces) {
        search ??= new FileSearch(query, boundsOf(file));
        await budget.run(search.read(text, isLast));
        if (!isLast) continue;
        if (search.count > 0) yield [file, search];
        search = undefined;
      }
    }
  };
}
