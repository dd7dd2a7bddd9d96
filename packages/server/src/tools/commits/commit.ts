import type { ChangedFile, Commit, User } from "@hubward/core";
import type { Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";

export function toCommit(commit: Schemas["commit"] | Schemas["commit-search-result-item"]): Draft<Commit> {
  return { ...commit, author: toAccount(commit.author), committer: toAccount(commit.committer) };
}

/** An address that belongs to no account comes as null or as an empty object. */
function toAccount(account: object | null): User | undefined {
  return account && "login" in account && typeof account.login === "string" ? { login: account.login } : undefined;
}

export function toChangedFile(file: Schemas["diff-entry"], { withPatch = true } = {}): Draft<ChangedFile> {
  return { ...file, patch: withPatch ? file.patch : undefined };
}
