import type { Inverse } from "@hubward/changes";
import { resource } from "@hubward/core/internal";
import type { Pins } from "../../operation.ts";
import { inverse } from "../shared/inverse.ts";
import { type Listed, pinsOf, type PullName, pullNamed } from "./pull-request.ts";

/** `method` is that of the pull request's auto-merge, if it has one. */
export function autoMergePins({ number }: Listed, method: string | undefined): Pins {
  return { [resource.inRepository("auto-merges", number)]: { method: method ?? "off" } };
}

/** Puts auto-merge back as `pull` has it, from `method`. It is never turned on for code that has changed since. */
export function restoringAutoMerge(name: PullName, pull: Listed, method: string | undefined): Inverse {
  const expects = autoMergePins(pull, method);
  if (!pull.auto_merge) return inverse("disable_auto_merge", pullNamed(name), expects);
  const { merge_method, commit_title, commit_message } = pull.auto_merge;
  const settings = {
    merge_method,
    commit_title: commit_title || undefined,
    commit_message: commit_message || undefined,
  };
  return inverse("enable_auto_merge", { ...pullNamed(name), ...settings }, { ...pinsOf(pull), ...expects });
}
