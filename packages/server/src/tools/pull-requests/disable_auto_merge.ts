import { DisableAutoMergeDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { autoMergePins, restoringAutoMerge } from "./auto-merge.ts";
import { readPull, requireUnmerged } from "./pull-request.ts";

export const disableAutoMerge: Handler<"disable_auto_merge"> = async (input, { github }) => {
  const pull = await readPull(input, github);
  requireUnmerged(pull);
  const after = { auto_merge: false };
  return {
    summary: `Turn off auto-merge for pull request #${pull.number}`,
    target: targetOf(pull),
    change: { before: { auto_merge: pull.auto_merge !== null }, after },
    pins: autoMergePins(pull, pull.auto_merge?.merge_method),
    unchanged: pull.auto_merge ? undefined : after,
    undo: [restoringAutoMerge(input, pull, undefined)],
    commit: (writer) => writer.graphql(DisableAutoMergeDocument, { id: pull.node_id }).then(() => after),
  };
};
