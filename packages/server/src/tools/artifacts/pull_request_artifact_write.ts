import { resource } from "@hubward/core/internal";
import type { Reader, Schemas } from "@hubward/github";
import type { PullArtifactJson } from "@hubward/github/internal";
import type { Handler, Pins } from "../../operation.ts";
import { revealInvisible } from "@hubward/core/invisible";
import { targetOf } from "../issues/issue.ts";
import { fingerprint, pinOf, revise } from "../shared/changes.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { found } from "../shared/found.ts";
import { inverse } from "../shared/inverse.ts";
import { isDone, landed } from "../shared/recovery.ts";
import { asStored, undoing } from "../shared/reversal.ts";
import { exactName, keyOf, type Naming, requireUnambiguous } from "./artifact-name.ts";
import { locatePull, type PullAddress, type PullName, toPullArtifact } from "./pull-artifact.ts";
import { explainNotFound } from "./rollout.ts";

export const pullRequestArtifactWrite: Handler<"pull_request_artifact_write"> = {
  async upsert(input, context) {
    const { pull, address, versions } = await lookUp(context.github, input);
    const { name, pull_number } = address;
    const commit_oid = input.commit_oid?.toLowerCase();
    // The head may have moved on since an interrupted attempt.
    const commit = context.interrupted?.baseline.commit ?? commit_oid ?? pull.head.sha;
    const current = versions.find((version) => version.commit_oid === commit);
    // Which version GitHub replaces is not published, so the preview also counts one that is tied to no commit.
    const replaced = current ?? versions.find((version) => version.commit_oid === null);
    warnOfLoss("the body", { before: replaced?.body ?? "", after: input.body, prose: true, editable: false }, context);
    const revision = revise({ ...replaced }, { body: input.body });
    return {
      summary: `${replaced ? "Replace an artifact of" : "Attach an artifact to"} pull request #${pull_number}`,
      target: targetOf(pull),
      change: { after: { name, name_key: keyOf(name), commit_oid }, diff: revision.change.diff },
      pins: {
        [artifactResource(address)]: revision.pins,
        ...(commit_oid === undefined && { [resource.issue(pull_number)]: { head_sha: pull.head.sha } }),
      },
      baseline: { commit },
      unchanged: current && isDone(revision, context) ? { artifact: toPullArtifact(current) } : undefined,
      ...undoing<{ artifact: object }>(context, (result) => {
        const { body } = asStored({ body: input.body }, result?.artifact);
        const artifact = { owner: input.owner, repo: input.repo, pull_number, name_key: keyOf(name) };
        const expecting = (pins: Pins[string]): Pins => ({ [artifactResource(address)]: pins });
        if (!current)
          return [
            inverse(
              "pull_request_artifact_write",
              { method: "delete", ...artifact },
              expecting({ texts: fingerprint([body]) }),
            ),
          ];
        const version = { ...artifact, body: current.body, commit_oid: current.commit_oid ?? undefined };
        return [
          inverse("pull_request_artifact_write", { method: "upsert", ...version }, expecting({ body: pinOf(body) })),
        ];
      }),
      irreversible:
        !current && versions.length > 0 ? "GitHub cannot delete one version of an artifact alone." : undefined,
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

  async delete(input, { github, interrupted }) {
    const { pull, address, versions } = await lookUp(github, input);
    const { name, pull_number } = address;
    const deleted = { pull_number, name, name_key: keyOf(name), message: "The artifact was deleted." };
    // GitHub may take only one version, and a second request would take the next.
    const ids = versions.map(({ id }) => String(id));
    const earlier = interrupted?.baseline.ids;
    if (Array.isArray(earlier) && earlier.some((id) => !ids.includes(String(id)))) return landed({ deleted });
    found(versions[0], `An artifact of that name on pull request #${pull_number}`);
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
      pins: {
        [artifactResource(address)]: {
          versions: fingerprint(versions),
          texts: fingerprint(versions.map(({ body }) => body)),
        },
      },
      baseline: { ids },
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

function artifactResource({ pull_number, name }: LookedUp["address"]): string {
  return resource.inRepository("artifacts", `${pull_number}/${keyOf(name)}`);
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
