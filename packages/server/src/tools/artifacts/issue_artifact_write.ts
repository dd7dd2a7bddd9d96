import type { Handler } from "../../operation.ts";
import { readIssue, targetOf } from "../issues/issue.ts";
import { fingerprint, isSameText, revise } from "../shared/changes.ts";
import { isPastWatermark, watermark } from "../shared/created.ts";
import { inverse } from "../shared/inverse.ts";
import { isDone, landed, unlessDeleted } from "../shared/recovery.ts";
import { asStored, reversalOf, undoing } from "../shared/reversal.ts";
import { warnOfLoss } from "../shared/rewrite.ts";
import { addressOf, artifactResource, readIssueArtifact, readIssueArtifacts } from "./issue-artifact.ts";
import { explainNotFound } from "./rollout.ts";

export const issueArtifactWrite: Handler<"issue_artifact_write"> = {
  async create({ owner, repo, issue_number, type, name, body }, { github, interrupted }) {
    const target = { owner, repo, issue_number };
    const [issue, artifacts] = await Promise.all([readIssue(target, github), readIssueArtifacts(github, target)]);
    // GitHub does not say who made an artifact.
    const created = artifacts
      .filter((artifact) => interrupted && isPastWatermark(artifact, interrupted))
      .find((artifact) => artifact.type === type && isSameText(artifact.name, name) && isSameText(artifact.body, body));
    const after = { type, name, body };
    return {
      summary: `Attach an artifact to #${issue_number}`,
      target: targetOf(issue),
      change: { after },
      baseline: watermark(artifacts),
      unchanged: created && { artifact: created },
      undoWith({ artifact }) {
        const address = { ...target, artifact_number: artifact.number };
        const expects = { [artifactResource(address)]: { text: fingerprint([artifact.name, artifact.body]) } };
        return [inverse("issue_artifact_write", { method: "delete", ...address }, expects)];
      },
      commit: (writer) =>
        writer
          .rest("POST /repos/{owner}/{repo}/issues/{issue_number}/artifacts", { ...target, ...after })
          .then((artifact) => ({ artifact }), explainNotFound),
    };
  },

  async update(input, context) {
    const address = addressOf(input);
    const current = await readIssueArtifact(context.github, address);
    const wanted = { name: input.name, body: input.body };
    warnOfLoss(
      "the body",
      { before: current.body, after: input.body ?? current.body, prose: true, editable: false },
      context,
    );
    const revision = revise({ ...current }, wanted);
    return {
      summary: `Update artifact ${address.artifact_number} of #${address.issue_number}`,
      target: { type: current.type, name: current.name },
      change: revision.change,
      pins: { [artifactResource(address)]: { ...revision.pins, artifact_id: current.id } },
      unchanged: isDone(revision, context) ? { artifact: current } : undefined,
      ...undoing<{ artifact: object }>(context, (result) => {
        const old = reversalOf({ ...current }, asStored(wanted, result?.artifact));
        if (!old) return [];
        const args = { ...address, name: old.was("name"), body: old.cleared("body") ? "" : old.was("body") };
        return [
          inverse("issue_artifact_write", { method: "update", ...args }, { [artifactResource(address)]: old.expects }),
        ];
      }),
      commit: (writer) =>
        writer
          .rest("PATCH /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}", {
            ...address,
            ...wanted,
          })
          .then((artifact) => ({ artifact }), explainNotFound),
    };
  },

  async delete(input, context) {
    const address = addressOf(input);
    const { owner, repo, issue_number, artifact_number } = address;
    const deleted = { issue_number, artifact_number, message: "The artifact was deleted." };
    const current = await unlessDeleted(readIssueArtifact(context.github, address), context);
    if (!current) return landed({ deleted });
    return {
      summary: `Delete artifact ${artifact_number} of #${issue_number}`,
      target: { type: current.type, name: current.name },
      change: revise({ ...current }, { body: null }).change,
      pins: {
        [artifactResource(address)]: {
          artifact: fingerprint(current),
          text: fingerprint([current.name, current.body]),
        },
      },
      typeToConfirm: `${owner}/${repo}#${issue_number} artifact ${artifact_number}`,
      commit: (writer) =>
        writer
          .rest("DELETE /repos/{owner}/{repo}/issues/{issue_number}/artifacts/{artifact_number}", address)
          .then(() => ({ deleted }), explainNotFound),
    };
  },
};
