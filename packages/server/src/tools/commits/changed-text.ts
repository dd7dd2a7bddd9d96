import type { RepositoryName } from "@hubward/core/internal";
import type { Page, PageRequest, Schemas } from "@hubward/github";
import type { Context, Place } from "../../operation.ts";
import { readBlobTexts } from "../files/blob-texts.ts";
import { MIB, readBlob } from "../files/blob.ts";
import type { List } from "../shared/lists.ts";
import { type PathObject, readPathObjects } from "./path-objects.ts";

type Commit = Schemas["commit"];

/** What one call spends before it hands back a cursor. */
const BUDGET = { requests: 100, bytes: 128 * MIB };
/** How much is held at one time. */
const GROUP_BYTES = 8 * MIB;
const MAX_FILES_LISTED = 3000;
/** In a directory each commit takes a request, so only so many are judged together. */
const DIRECTORY_COMMITS = 16;

/** A file before and after a commit, each as `COMMIT:PATH`. */
type Pair = [before: string | undefined, after: string];

/**
 * The commits that change how often `text` occurs in a file at or below `path`. As `git log -S` does, it passes over
 * merges, and takes a file that is moved within a directory for the same file.
 */
export async function findChangedText(
  { github, page, redactor, warn }: Context,
  { path = "", text, ...repository }: RepositoryName & { path?: string; text: string },
  readCommits: (page: PageRequest) => Promise<Page<Commit[]> | undefined>,
): Promise<List<Commit>> {
  const needle = Buffer.from(text).toString("latin1");
  const counts = new Map<string, number>();
  const objects = new Map<string | undefined, PathObject>();
  const spent = { requests: 0, bytes: 0 };

  const pairOf = ({ sha, parents: [parent] }: Commit, after = path, before = after): Pair => [
    parent && `${parent.sha}:${before}`,
    `${sha}:${after}`,
  ];
  const objectsOf = (pairs: Pair[]): PathObject[] => pairs.flat().flatMap((at) => objects.get(at) ?? []);
  const isDirectory = (commit: Commit): boolean => objectsOf([pairOf(commit)]).some(({ size }) => size === undefined);
  const countAt = (at: string | undefined): number => counts.get(objects.get(at)?.sha ?? "") ?? 0;

  async function look(pairs: Pair[]): Promise<void> {
    const unknown = pairs.flat().flatMap((at) => (at === undefined || objects.has(at) ? [] : at));
    for (const [at, object] of await readPathObjects(github, repository, unknown)) objects.set(at, object);
  }

  async function readPairs(commit: Commit): Promise<Pair[]> {
    if (!isDirectory(commit)) return [pairOf(commit)];
    const files: Schemas["diff-entry"][] = [];
    for (let number = 1; files.length === 300 * (number - 1) && files.length < MAX_FILES_LISTED; number++) {
      const params = { ...repository, ref: commit.sha, page: number };
      files.push(...((await github.rest("GET /repos/{owner}/{repo}/commits/{ref}", params)).files ?? []));
      spent.requests++;
    }
    if (files.length >= MAX_FILES_LISTED) warn(`GitHub lists only ${files.length} of the files of ${commit.sha}.`);
    const isInside = (name: string): boolean => path === "" || `${name}/`.startsWith(`${path}/`);
    return files.flatMap(({ filename, previous_filename: old = filename }): Pair[] => {
      if (isInside(filename)) return [pairOf(commit, filename, isInside(old) ? old : filename)];
      return isInside(old) ? [pairOf(commit, old)] : [];
    });
  }

  async function count(blobs: PathObject[]): Promise<void> {
    const left = [...new Map(blobs.map((blob) => [blob.sha, blob])).values()];
    for (
      const uncounted = left.filter(({ sha, size }) => size !== undefined && !counts.has(sha));
      uncounted.length > 0;
    ) {
      const group = uncounted.splice(
        0,
        fitting(uncounted, ({ size = 0 }) => size),
      );
      const texts = await readBlobTexts(github, repository, group);
      const counting = group.map(async ({ sha, size = 0 }) => {
        const known = texts.get(sha);
        const bytes = Buffer.isBuffer(known) ? known : await readBlob(github, repository, sha);
        spent.requests += Number(bytes !== known);
        spent.bytes += size;
        // In the text as it would be shown, or the answers could spell out a credential.
        counts.set(sha, occurrences(redactor.redact(bytes.toString("latin1")), needle));
      });
      await Promise.all(counting);
    }
  }

  async function keepChanging(commits: Commit[]): Promise<Commit[]> {
    const pairs = await Promise.all(commits.map(async (commit) => (isMerge(commit) ? [] : readPairs(commit))));
    await look(pairs.flat());
    await count(objectsOf(pairs.flat()));
    return commits.filter((_, index) => pairs[index]?.some(([before, after]) => countAt(before) !== countAt(after)));
  }

  const items: Commit[] = [];
  let searched = 0;
  for (let place: Place | undefined = { position: page.position, skip: page.skip }; place;) {
    const { position, skip = 0 }: Place = place;
    const { data = [], next }: Partial<Page<Commit[]>> = (await readCommits({ size: 100, position })) ?? {};
    await look(data.slice(skip).map((commit) => pairOf(commit)));
    spent.requests += 3;
    for (let start = skip; start < data.length;) {
      if (searched > 0 && (spent.requests >= BUDGET.requests || spent.bytes >= BUDGET.bytes)) {
        warn(`${searched} commits were searched. Follow \`next\` for older ones.`);
        return { items, more: { position, skip: start } };
      }
      const rest = data.slice(start);
      const weightOf = (commit: Commit): number =>
        isDirectory(commit) ? GROUP_BYTES / DIRECTORY_COMMITS : (objects.get(pairOf(commit)[1])?.size ?? 0);
      const group = rest.slice(0, fitting(rest, weightOf));
      for (const commit of await keepChanging(group)) {
        if (items.length === page.size) return { items, more: { position, skip: data.indexOf(commit) } };
        items.push(commit);
      }
      start += group.length;
      searched += group.length;
    }
    place = next && { position: next };
  }
  if (searched === 0 && path !== "") warn(`No commit here touches ${path}.`);
  return { items };
}

function isMerge({ parents }: Commit): boolean {
  return parents.length > 1;
}

/** How many of the first `things` make a group. It has at least one. */
function fitting<Thing>(things: Thing[], bytesOf: (thing: Thing) => number): number {
  let bytes = 0;
  const over = things.findIndex((thing) => (bytes += bytesOf(thing)) > GROUP_BYTES);
  return over < 0 ? things.length : Math.max(over, 1);
}

function occurrences(text: string, needle: string): number {
  let count = 0;
  for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + needle.length)) count++;
  return count;
}
