import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { commitAt } from "../commits/refs.ts";
import { type BlobText, readBlobTexts } from "./blob-texts.ts";
import { blobSha, readBlob, readPath } from "./blob.ts";
import type { Head } from "./branch.ts";
import { type Base, isShown } from "./file-change.ts";
import type { FileRequest } from "./file-request.ts";
import { openTree, type Tree } from "./tree.ts";

/** So few files are read one by one, which a repeat gets from the cache. */
const FEW_FILES = 3;

const NO_TREE: Tree = { entryAt: async () => undefined, findTwin: async () => undefined };

/** The files at `head` that `requests` will change. An empty repository has none. */
export function openBase(
  github: Reader,
  repository: RepositoryName,
  head: Head | undefined,
  requests: FileRequest[],
): Base {
  const paths = requests.map(({ path }) => path);
  const { entryAt, findTwin } = head ? openTree(github, repository, head.tree, paths) : NO_TREE;
  const trees = new Map<string, Promise<Tree>>();
  let batch: Promise<Map<string, BlobText>> | undefined;

  const entryAtRef: Base["entryAtRef"] = async (ref, path) => {
    const tree =
      trees.get(ref) ?? commitAt(github, repository, ref).then((sha) => openTree(github, repository, sha, paths));
    trees.set(ref, tree);
    return (await tree).entryAt(path);
  };

  async function readBatch(): Promise<Map<string, BlobText>> {
    const wanted = await Promise.all(
      requests.map(async ({ path, bytes, edits, restore, delete: deletes }) => {
        const [entry, earlier] = await Promise.all([entryAt(path), restore ? entryAtRef(restore, path) : undefined]);
        const differs = bytes ? blobSha(bytes) !== entry?.sha : Boolean(edits ?? restore ?? deletes);
        return [entry, earlier].flatMap((one) => (one && differs && isShown(one) ? one : []));
      }),
    );
    const entries = wanted.flat();
    return readBlobTexts(github, repository, entries.length > FEW_FILES ? entries : []);
  }

  const readText: Base["readText"] = async (sha) =>
    (await (batch ??= readBatch())).get(sha) ?? readBlob(github, repository, sha);
  return {
    entryAt,
    entryAtRef,
    findTwin,
    readText,
    async read(sha) {
      const text = await readText(sha);
      return text === "binary" ? readBlob(github, repository, sha) : text;
    },
    readPath: async (path) =>
      head && requests.length <= FEW_FILES ? readPath(github, { ...repository, path, ref: head.sha }) : undefined,
  };
}
