import type { FileCommit } from "@hubward/core";
import type { RepositoryName } from "@hubward/core/internal";
import type { Reader, Writer } from "@hubward/github";
import {
  CreateSignedCommitDocument,
  type SignatureRuleFragment,
  SignatureRulesDocument,
} from "../../generated/graphql.ts";
import type { Context } from "../../operation.ts";
import { ifAvailable } from "../shared/found.ts";
import { nodesOf } from "../shared/lists.ts";
import { returned } from "../shared/returned.ts";
import { readBlob } from "./blob.ts";
import type { Branch, Head } from "./branch.ts";
import type { FileChange } from "./file-change.ts";
import { MODES } from "./tree.ts";

/** Where an unsigned commit would be refused: on its own branch, or later, on its way into a default branch. */
export type SignatureNeed = "here" | "to merge" | undefined;

export async function readSignatureNeed(
  repository: RepositoryName,
  branch: string,
  { github, warn, tokenKind }: Context,
): Promise<SignatureNeed> {
  // GitHub signs an app's commits by every route.
  if (tokenKind === "installation") return undefined;
  const reading = github.graphql(
    SignatureRulesDocument,
    { ...repository, ref: `refs/heads/${branch}` },
    { partial: true },
  );
  const found = (await ifAvailable("Whether commits must be signed", reading, warn))?.repository;
  if (requiresSignatures(found?.ref)) return "here";
  return [found?.defaultBranchRef, found?.parent?.defaultBranchRef].some(requiresSignatures) ? "to merge" : undefined;
}

function requiresSignatures(ref: SignatureRuleFragment | null | undefined): boolean {
  if (!ref) return false;
  return (
    ref.refUpdateRule?.requiresSignatures === true ||
    nodesOf(ref.rules).some(({ type }) => type === "REQUIRED_SIGNATURES")
  );
}

/** The one route that signs a user's commit knows no file modes. */
export function canSign(changes: FileChange[]): boolean {
  return changes.every(({ before, after }) =>
    after ? after.mode === MODES.file && (before ?? after).mode === MODES.file : before?.mode !== MODES.submodule,
  );
}

/** That route also needs the content of a blob that GitHub has already. */
function readContents(github: Reader, { repository }: Branch, changes: FileChange[]): Promise<FileChange[]> {
  return Promise.all(
    changes.map(async ({ after, ...change }) => ({
      ...change,
      after: after && { ...after, bytes: after.bytes ?? (await readBlob(github, repository, after.sha)) },
    })),
  );
}

/** That route puts an empty line after the first. */
export function asSigned(message: string): string {
  return message.trim().replace(/\n+/, "\n\n");
}

/** GitHub refuses it if the branch has moved on from `head`. */
export async function commitSigned(
  writer: Writer,
  { branch, message, changes }: { branch: Branch; message: string; changes: FileChange[] },
  head: Head,
): Promise<FileCommit["commit"]> {
  const { owner, repo } = branch.repository;
  const [headline = "", ...body] = message.split("\n\n");
  const { createCommitOnBranch } = await writer.graphql(CreateSignedCommitDocument, {
    commit: {
      branch: { repositoryNameWithOwner: `${owner}/${repo}`, branchName: branch.name },
      expectedHeadOid: head.sha,
      message: { headline, body: body.join("\n\n") || undefined },
      fileChanges: {
        additions: (await readContents(writer, branch, changes)).flatMap(({ path, after }) =>
          after?.bytes ? { path, contents: after.bytes.toString("base64") } : [],
        ),
        deletions: changes.flatMap(({ path, after }) => (after ? [] : { path })),
      },
    },
  });
  const { oid, url } = returned(createCommitOnBranch?.commit);
  return { sha: oid, html_url: url };
}
