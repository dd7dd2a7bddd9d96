import { Failure } from "@hubward/core/internal";
import type { Pack } from "../../code/pack.ts";
import type { Context } from "../../operation.ts";
import { readBlobTexts } from "../files/blob-texts.ts";
import { MIB, readBlob } from "../files/blob.ts";
import { type CommitName, listFiles, type TreeFile } from "../files/list-files.ts";
import { addFromArchive } from "./archive.ts";

/** Linux has about three quarters of this. */
const MAX_COMMIT_BYTES = 2048 * MIB;
/** GitHub serves no larger blob. */
const MAX_FILE_BYTES = 100 * MIB;
/** What is asked for by SHA at one time. Up to so much, that is quicker than an archive. */
const GROUP = { files: 500, bytes: 8 * MIB };
/** A longer text would be cut by GraphQL. */
const MAX_TEXT_BYTES = 512_000;
/** Files that take a request each: so many are better than an archive, and one call asks for no more than so many. */
const SINGLES = { few: 10, most: 100 };

/** Brings `files` into the pack, by the way that costs least. Any that it cannot are named in a warning. */
export async function fetchFiles(
  context: Context,
  commit: CommitName,
  files: TreeFile[],
  { pack, isPart }: { pack: Pack; isPart: boolean },
): Promise<void> {
  const { github, warn } = context;
  const { sha, ...repository } = commit;
  const lacking = (some: TreeFile[]): TreeFile[] =>
    some.filter((file) => !pack.get(file.sha) && file.size <= MAX_FILE_BYTES);
  const asked = new Set<string>();
  const binaries = new Set<string>();
  let mostSingles = SINGLES.most;

  async function add(file: TreeFile, bytes: Buffer): Promise<void> {
    if (pack.get(file.sha)) return;
    const { write, end } = pack.begin(file);
    for (let at = 0; at < bytes.length; at += MIB) write(bytes.subarray(at, at + MIB));
    end();
    await pack.flush();
  }

  async function addTexts(): Promise<void> {
    for (const group of toGroups(
      lacking(files).filter((file) => file.size <= MAX_TEXT_BYTES && !asked.has(file.sha)),
    )) {
      const texts = await readBlobTexts(github, repository, group).catch(ifAnonymous);
      // Without a token there are only 60 requests an hour.
      if (!texts) mostSingles = SINGLES.few;
      for (const file of group) {
        const text = texts?.get(file.sha);
        asked.add(file.sha);
        if (text === "binary") binaries.add(file.sha);
        else if (text) await add(file, text);
      }
    }
  }

  async function addArchive(): Promise<void> {
    const all = (await listFiles(context, commit).catch(askForFewer)).filter(({ isRegular }) => isRegular);
    if (bytesOf(all) > MAX_COMMIT_BYTES)
      throw tooLarge(
        `This commit has ${Math.ceil(bytesOf(all) / MIB)} MiB of files, and the limit is ${MAX_COMMIT_BYTES / MIB}.`,
      );
    const { download } = await context.openCache();
    await download(() => addFromArchive(github, commit, lacking(all), pack, 2 * MAX_COMMIT_BYTES));
    pack.archived.add(sha);
  }

  async function addSingles(): Promise<void> {
    const textsFirst = lacking(files).toSorted((a, b) => Number(binaries.has(a.sha)) - Number(binaries.has(b.sha)));
    const distinct = new Map(textsFirst.map((file) => [file.sha, file]));
    for (const group of toGroups([...distinct.values()].slice(0, mostSingles))) {
      const blobs = await Promise.all(
        group.map(async (file) => ({ file, bytes: await readBlob(github, repository, file.sha) })),
      );
      for (const { file, bytes } of blobs) await add(file, bytes);
    }
  }

  if (files.every((file) => pack.get(file.sha))) return;
  await pack.inTurn(async () => {
    const isFew = (): boolean => toGroups(lacking(files)).length <= 1;
    const isWholeAndNew = !isPart && pack.count === 0;
    if (!isWholeAndNew && isFew()) await addTexts();
    if (!pack.archived.has(sha) && (isWholeAndNew || !isFew() || lacking(files).length > SINGLES.few))
      await addArchive();
    // An archive leaves out what is marked `export-ignore`, and alters files for `export-subst`, `eol` and Git LFS.
    await addTexts();
    await addSingles();
  });

  const left = files.filter((file) => !pack.get(file.sha));
  const report = (some: TreeFile[], why: string): void => {
    const names = some.slice(0, 3).map(({ path }) => path);
    if (some.length > 0) warn(`Not searched: ${some.length} files, such as ${names.join(", ")}. ${why}`);
  };
  report(
    left.filter(({ size }) => size > MAX_FILE_BYTES),
    "They are over 100 MB.",
  );
  report(
    left.filter(({ size }) => size <= MAX_FILE_BYTES),
    `The archive lacks them, and each call fetches only ${mostSingles} such files.`,
  );
}

function toGroups(files: TreeFile[]): TreeFile[][] {
  const groups: TreeFile[][] = [];
  let bytes = 0;
  for (const file of files) {
    const last = groups.at(-1);
    bytes += file.size;
    if (last && last.length < GROUP.files && bytes <= GROUP.bytes) last.push(file);
    else {
      groups.push([file]);
      bytes = file.size;
    }
  }
  return groups;
}

function bytesOf(files: TreeFile[]): number {
  return files.reduce((sum, { size }) => sum + size, 0);
}

function ifAnonymous(error: unknown): undefined {
  if (error instanceof Failure && error.code === "unauthenticated") return undefined;
  throw error;
}

function askForFewer(error: unknown): never {
  throw error instanceof Failure && error.code === "too_large" ? tooLarge(error.message) : error;
}

function tooLarge(message: string): Failure {
  return new Failure("too_large", message, {
    hint: `Give \`paths\` that hold up to ${GROUP.files} files and ${GROUP.bytes / MIB} MiB, or use \`search_code\`.`,
  });
}
