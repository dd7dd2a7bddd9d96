import type { FileCommit } from "@hubward/core";
import { Failure, type RepositoryName } from "@hubward/core/internal";
import { GitHubError, type Params, type Writer } from "@hubward/github";
import type { Attempt, Draft } from "../../operation.ts";
import { returned } from "../shared/returned.ts";
import { textOf } from "./blob.ts";
import type { Branch, Head } from "./branch.ts";
import { type FileChange, listed, statusOf } from "./file-change.ts";
import { swapsKinds } from "./room.ts";
import { commitSigned } from "./signed-commit.ts";
import { MODES } from "./tree.ts";

export interface NewCommit {
  branch: Branch;
  message: string;
  changes: FileChange[];
  isSigned?: boolean;
}

interface Means {
  writer: Writer;
  attempt: Attempt;
  warn: (message: string) => void;
}

type Written = FileCommit["commit"];
type NewEntry = Params<"POST /repos/{owner}/{repo}/git/trees">["tree"][number];

export async function writeCommit(wanted: NewCommit, { writer, attempt, warn }: Means): Promise<Draft<FileCommit>> {
  const { branch, changes } = wanted;
  if (wanted.isSigned && branch.head) return writeSigned(wanted, branch.head, writer, attempt);
  const [first] = changes;
  const isPlain =
    changes.length === 1 &&
    first?.after?.bytes &&
    first.after.mode === MODES.file &&
    (first.before?.mode ?? MODES.file) === MODES.file;
  if (branch.head && !(isPlain && branch.exists))
    return toFileCommit(branch, await pushTree(writer, wanted, branch.head), changes);

  if (!first) throw new Error("A commit to an empty repository has no file.");
  const commit = await putFile(writer, wanted, first);
  if (isPlain) return toFileCommit(branch, commit, changes);
  warn("GitHub starts an empty repository with one plain file, so this takes two commits.");
  const onto = { ...wanted, branch: { ...branch, exists: true } };
  const second = await attempt("commit the remaining changes", () => pushTree(writer, onto, commit));
  return second ? toFileCommit(branch, second, changes) : toFileCommit(branch, commit, [first]);
}

/** The route that signs needs a branch that exists. */
async function writeSigned(
  wanted: NewCommit,
  head: Head,
  writer: Writer,
  attempt: Attempt,
): Promise<Draft<FileCommit>> {
  const { branch, changes } = wanted;
  if (branch.exists) return toFileCommit(branch, await commitSigned(writer, wanted, head), changes);
  await pushTree(writer, { ...wanted, changes: [] }, head);
  const commit = await attempt("commit to the new branch", () => commitSigned(writer, wanted, head));
  return toFileCommit(branch, commit ?? head, commit ? changes : []);
}

export function toFileCommit({ name, exists }: Branch, commit: Written, changes: FileChange[]): Draft<FileCommit> {
  const files = listed(changes).map((change) => ({
    path: change.path,
    status: statusOf(change),
    from: change.source?.path,
    sha: change.after?.sha,
  }));
  return { ref: `refs/heads/${name}`, created_branch: !exists || undefined, commit, files };
}

/** One request, in which GitHub checks the old blob itself. It knows no modes, but works in an empty repository. */
async function putFile(
  writer: Writer,
  { branch, message }: NewCommit,
  { path, before, after }: FileChange,
): Promise<Written & Head> {
  const file = { path, content: after?.bytes?.toString("base64") ?? "", sha: before?.sha };
  const { commit } = await writer
    .rest("PUT /repos/{owner}/{repo}/contents/{path}", { ...branch.repository, ...file, branch: branch.name, message })
    .catch(asStale);
  return { ...commit, sha: returned(commit.sha), tree: returned(commit.tree?.sha) };
}

/** Nothing shows until the last request, which GitHub refuses if the branch has moved on. */
export async function pushTree(writer: Writer, { branch, message, changes }: NewCommit, head: Head): Promise<Written> {
  const { repository, name, exists } = branch;
  let commit: Written = head;
  if (changes.length > 0) {
    // GitHub does not say in which order it applies a tree's entries, so what is in the way goes first.
    const rounds = swapsKinds(changes)
      ? [changes.filter(({ after }) => !after), changes.filter(({ after }) => after)]
      : [changes];
    let { tree } = head;
    for (const round of rounds) tree = await writeTree(writer, repository, tree, round);
    commit = await writer.rest("POST /repos/{owner}/{repo}/git/commits", {
      ...repository,
      message,
      tree,
      parents: [head.sha],
    });
  }
  const target = { ...repository, sha: commit.sha };
  await (
    exists
      ? writer.rest("PATCH /repos/{owner}/{repo}/git/refs/{ref}", { ...target, ref: `heads/${name}`, force: false })
      : writer.rest("POST /repos/{owner}/{repo}/git/refs", { ...target, ref: `refs/heads/${name}` })
  ).catch(asStale);
  return commit;
}

async function writeTree(
  writer: Writer,
  repository: RepositoryName,
  base_tree: string,
  changes: FileChange[],
): Promise<string> {
  const tree: NewEntry[] = [];
  // GitHub asks that writes come one at a time.
  for (const change of changes) tree.push(await toEntry(writer, repository, change));
  return (await writer.rest("POST /repos/{owner}/{repo}/git/trees", { ...repository, base_tree, tree })).sha;
}

async function toEntry(
  writer: Writer,
  repository: RepositoryName,
  { path, before, after }: FileChange,
): Promise<NewEntry> {
  if (!after)
    return { path, mode: before?.mode, type: before?.mode === MODES.submodule ? "commit" : "blob", sha: null };
  const { mode, bytes } = after;
  const entry = { path, mode, type: mode === MODES.submodule ? "commit" : "blob" } as const;
  if (!bytes || !after.isNew) return { ...entry, sha: after.sha };
  const content = textOf(bytes);
  if (content) return { ...entry, content };
  const blob = { content: bytes.toString("base64"), encoding: "base64" };
  return { ...entry, sha: (await writer.rest("POST /repos/{owner}/{repo}/git/blobs", { ...repository, ...blob })).sha };
}

/** A lost race has the same statuses as a branch rule, so only GitHub's words tell them apart. */
function asStale(error: unknown): never {
  const lostRace = /not a fast.forward|already exists|does not match|but expected|"sha" wasn't supplied/i;
  if (!(error instanceof GitHubError && [409, 422].includes(error.status) && lostRace.test(error.message))) throw error;
  throw new Failure("stale", `The branch moved while this was being written. ${error.message}`, {
    hint: "Nothing was committed. Read the files again before repeating this.",
  });
}
