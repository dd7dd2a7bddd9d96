import type { Reader, Schemas } from "@hubward/github";
import type { PullArtifactJson } from "@hubward/github/internal";
import type { Handler } from "../../operation.ts";
import { revealInvisible } from "@hubward/core/invisible";
import { targetOf } from "../issues/issue.ts";
import { fingerprint, revise } from "../shared/changes.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { found } from "../shared/found.ts";
import { exactName, keyOf, type Naming, requireUnambiguous } from "./artifact-name.ts";
import { locatePull, type PullAddress, type PullName, toPullArtifact } from "./pull-artifact.ts";
import { explainNotFound } from "./rollout.ts";

export const pullRequestArtifactWrite: Handler<"pull_request_artifact_write"> = {
  async upsert(input, context) {
    const { pull, address, versions } = await lookUp(context.github, input);
    const { name, pull_number } = address;
    const commit_oid = input.commit_oid?.toLowerCase();
    const current = versions.find((version) => version.commit_oid === (commit_oid ?? pull.head.sha));
    // Which version GitHub replaces is not published, so the preview also counts one that is tied to no commit.
    const replaced = current ?? versions.find((version) => version.commit_oid === null);
    warnOfLoss("the body", { before: replaced?.body ?? "", after: input.body, prose: true, editable: false }, context);
    const { change, pins, isEmpty } = revise({ ...replaced }, { body: input.body });
    return {
      summary: `${replaced ? "Replace an artifact of" : "Attach an artifact to"} pull request #${pull_number}`,
      target: targetOf(pull),
      change: { after: { name, name_key: keyOf(name), commit_oid }, diff: change.diff },
      pins: { ...pins, ...(commit_oid === undefined && { head_sha: pull.head.sha }) },
      unchanged: current && isEmpty ? { artifact: toPullArtifact(current) } : undefined,
      commit: (writer) =>
        writer
          .rest("PUT /repositories/{repository_id}/pulls/{pull_number}/artifacts/{name}", {
            ...address,
            body: input.body,
            commit_oid,
          })
          .then((artifact) => ({ artifact: toPullArtifact(artifact) }), explainNotFound),
    };
  },

  async delete(input, { github }) {
    const { pull, address, versions } = await lookUp(github, input);
    const { name, pull_number } = address;
    found(versions[0], `An artifact of that name on pull request #${pull_number}`);
    const deleted = { pull_number, name, name_key: keyOf(name), message: "The artifact was deleted." };
    return {
      summary: `Delete an artifact of pull request #${pull_number}, which may take all its versions`,
      target: targetOf(pull),
      change: {
        before: {
          name,
          name_key: deleted.name_key,
          versions: versions.map(({ commit_oid, body }) => ({ commit_oid, body })),
        },
      },
      pins: { versions: fingerprint(versions) },
      typeToConfirm: `${input.owner}/${input.repo}#${pull_number} artifact ${revealInvisible(JSON.stringify(name))}`,
      commit: (writer) =>
        writer
          .rest("DELETE /repositories/{repository_id}/pulls/{pull_number}/artifacts/{name}", address)
          .then(() => ({ deleted }), explainNotFound),
    };
  },
};

interface LookedUp {
  pull: Schemas["pull-request"];
  address: PullAddress & { name: string };
  /** Those that have the name, for any commit. */
  versions: PullArtifactJson[];
}

async function lookUp(github: Reader, input: PullName & Naming): Promise<LookedUp> {
  const { owner, repo, pull_number } = input;
  const name = exactName(input);
  const [address, pull] = await Promise.all([
    locatePull(github, input),
    github.rest("GET /repos/{owner}/{repo}/pulls/{pull_number}", { owner, repo, pull_number }),
  ]);
  const artifacts = await github
    .all("GET /repositories/{repository_id}/pulls/{pull_number}/artifacts", { ...address, commit_oid: "all" })
    .catch(explainNotFound);
  requireUnambiguous(input, artifacts);
  return { pull, address: { ...address, name }, versions: artifacts.filter((artifact) => artifact.name === name) };
}
