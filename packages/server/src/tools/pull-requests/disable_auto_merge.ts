import { DisableAutoMergeDocument } from "../../generated/graphql.ts";
import type { Handler } from "../../operation.ts";
import { targetOf } from "../issues/issue.ts";
import { readPull, requireUnmerged } from "./pull-request.ts";

export const disableAutoMerge: Handler<"disable_auto_merge"> = async (input, { github }) => {
  const pull = await readPull(input, github);
  requireUnmerged(pull);
  const after = { auto_merge: false };
  return {
    summary: `Turn off auto-merge for pull request #${pull.number}`,
    target: targetOf(pull),
    change: { before: { auto_merge: pull.auto_merge !== null }, after },
    unchanged: pull.auto_merge ? undefined : after,
    commit: (writer) => writer.graphql(DisableAutoMergeDocument, { id: pull.node_id }).then(() => after),
  };
};
