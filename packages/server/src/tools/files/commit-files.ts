import type { FileCommit } from "@hubward/core";
import { invalidArguments } from "@hubward/core/internal";
import type { Context, Plan } from "../../operation.ts";
import { openBase } from "./base.ts";
import { readShownContents } from "./blobs.ts";
import { isChanged, withMoves } from "./file-change.ts";
import { type FileArguments, toFileRequests } from "./file-request.ts";
import { pathsOf, readPatched, toPatch } from "./patched-changes.ts";
import { warnOfPathSlips } from "./path-slips.ts";
import { type CommitInput, planCommit, type Work } from "./plan-commit.ts";
import { readRequested } from "./requested-changes.ts";
import { requireRoom } from "./room.ts";
import { readSources } from "./sources.ts";
import { warnOfLinks, warnOfSurprises } from "./surprises.ts";

/** The operation behind every tool that commits what its arguments hold. */
export async function commitFiles(
  input: CommitInput & { files?: FileArguments[]; patch?: string },
  context: Context,
): Promise<Plan<FileCommit>> {
  const { github, redactor } = context;
  const repository = { owner: input.owner, repo: input.repo };
  const given = toFileRequests(input.files ?? []);
  const patch = input.patch === undefined ? [] : toPatch(input.patch);
  const patched = new Set(pathsOf(patch));
  const twice = given.find(({ path }) => patched.has(path));
  if (twice) throw invalidArguments(`${twice.path} is in both \`files\` and \`patch\``);

  const refs = given.flatMap(({ restore }) => restore ?? []);
  const sources = await readSources(repository, refs, context);
  const requests = given.map((request) => ({ ...request, restore: request.restore && sources.shas[request.restore] }));

  const readChanges: Work["readChanges"] = async (head, warn) => {
    const base = openBase(github, repository, head, [...requests.map(({ path }) => path), ...patched]);
    const [asked, fromPatch] = await Promise.all([
      readRequested(requests, base, redactor),
      readPatched(patch, base, { redactor, warn }),
    ]);
    const changes = withMoves([...asked, ...fromPatch]);
    await requireRoom(github, repository, base, changes);
    await warnOfPathSlips(
      changes.filter((change) => isChanged(change) && !change.isTaken),
      base,
      warn,
    );
    for (const [index, change] of asked.entries()) warnOfSurprises(requests[index] ?? {}, change, { ...context, warn });
    warnOfLinks(fromPatch, warn);
    return readShownContents(changes, base);
  };
  const onlyRestores = patched.size === 0 && refs.length === requests.length;
  return planCommit(input, { readChanges, sources, restsOn: onlyRestores ? "its files" : undefined }, context);
}
