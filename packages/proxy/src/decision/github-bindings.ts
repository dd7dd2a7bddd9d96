import { digest, isObject, type JsonObject } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { errorOf, memberAt, textOf, valueOf } from "./answer.ts";
import type { Call } from "./call.ts";
import { homeOf } from "./places.ts";
import type { Subject } from "./subjects.ts";

/** The version of a subject as a read shows it. A member that the answer lacks is `undefined`. */
export interface Shown {
  subject: Subject;
  version: JsonObject;
}

/** What a GitHub write rests on: nothing if it creates an issue, and `undefined` if no binding fits it. */
export function githubSubjects(call: Pick<Call, "name" | "method" | "github" | "facts">): Subject[] | undefined {
  const { name, facts } = call;
  const { ref = "", path, number } = call.github?.target ?? {};
  const repository = homeOf(call);
  if (!call.github || repository === undefined) return undefined;

  if (path) return [{ kind: "file", repository, ref: String(facts[ref]), path: String(facts[path]) }];
  if ((call.github.commitsLike ?? name) === "push_files" || name === "delete_branch")
    return [{ kind: "branch", repository, ref: String(facts[ref]) }];
  if (number === "pullNumber" || number === "pull_number")
    return [{ kind: "pull request", repository, number: String(facts[number]) }];
  if (name === "create_issue" || (name === "issue_write" && call.method === "create")) return [];
  const issues = number === "issue_number" ? [facts] : name === "triage_issues" ? facts.issues : undefined;
  return Array.isArray(issues)
    ? issues.map((issue) => ({ kind: "issue", repository, number: String(memberAt(issue, "issue_number")) }))
    : undefined;
}

/** What a read shows of the things that writes rest on, in the answers of Hubward and of the official server. */
export function githubVersions(call: Call, result: CallToolResult): Shown[] {
  const { name, method, facts } = call;
  const repository = homeOf(call);
  if (!call.github || repository === undefined) return [];
  if (name === "get_file_contents") return fileVersions(call, repository, result);
  if (result.isError || (facts.cursor !== undefined && name !== "list_branches")) return [];

  const branch = (ref: unknown, value: unknown): Shown => ({
    subject: { kind: "branch", repository, ref: String(ref) },
    version: { head_sha: memberAt(value, "sha") },
  });
  const issue = (number: unknown, value: unknown): Shown => ({
    subject: { kind: "issue", repository, number: String(number) },
    version: { state: memberAt(value, "state"), text: digest([memberAt(value, "title"), memberAt(value, "body")]) },
  });
  switch (method === undefined ? name : `${name} ${method}`) {
    case "pull_request_read get":
    case "get_pull_request": {
      const value = valueOf(result);
      const subject: Subject = { kind: "pull request", repository, number: String(facts.pullNumber) };
      const version = { head_sha: memberAt(value, "head.sha"), base: memberAt(value, "base.ref") };
      return [{ subject, version }, issue(facts.pullNumber, value)];
    }
    case "issue_read get":
    case "get_issue":
      return [issue(facts.issue_number, valueOf(result))];
    case "get_commit":
      return [branch(facts.sha, valueOf(result))];
    case "list_branches": {
      const value = valueOf(result);
      const rows = memberAt(value, "items") ?? value;
      return (Array.isArray(rows) ? rows.filter(isObject) : []).map((row) => branch(row.name, row));
    }
    default:
      return [];
  }
}

/** The read has found that its target does not exist, which is more than that it failed. */
export function showsAbsence({ name, facts }: Call, result: CallToolResult): boolean {
  if (errorOf(result)?.code === "not_found") return true;
  if (name !== "get_file_contents" || result.content.length !== 1) return false;
  // The official server says so, or offers like paths. It offers the path itself if only fetching the file failed.
  const text = textOf(result);
  const path = JSON.stringify(String(facts.path).replace(/^\//, ""));
  return result.isError
    ? text.includes("file does not exist")
    : text.startsWith("Resolved potential matches") && !text.includes(path);
}

function fileVersions(call: Call, repository: string, result: CallToolResult): Shown[] {
  const { ref, path, sha, files, recursive } = call.facts;
  // `sha` overrides `ref`, and without either the branch is unknown.
  if (typeof ref !== "string" || sha !== undefined || recursive === true) return [];
  if (files !== undefined) return listedVersions(repository, ref, valueOf(result));
  const subject: Subject = { kind: "file", repository, ref, path: String(path) };
  if (showsAbsence(call, result)) return [{ subject, version: { blob_sha: null } }];
  if (result.isError) return [];
  const value = valueOf(result);
  // The official server names the blob in a sentence before the file.
  const blob_sha = value === undefined ? /\(SHA: ([\da-f]{40,64})\)/.exec(textOf(result))?.[1] : memberAt(value, "sha");
  return [{ subject, version: { blob_sha } }];
}

function listedVersions(repository: string, ref: string, value: unknown): Shown[] {
  const files = memberAt(value, "files");
  return (Array.isArray(files) ? files.filter(isObject) : [])
    .filter(({ sha }) => sha !== undefined)
    .map(({ path, sha }) => ({
      subject: { kind: "file", repository, ref, path: String(path) },
      version: { blob_sha: sha },
    }));
}
