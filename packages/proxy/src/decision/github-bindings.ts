import { digest, isObject, type JsonObject } from "@hubward/core/internal";
import type { CallToolResult } from "@hubward/mcp";
import { errorOf, memberAt, textOf, valueOf } from "./answer.ts";
import type { Sighting, Subject } from "./bindings.ts";
import type { Call } from "./call.ts";
import { homeOf } from "./places.ts";

// A thing's key is the words that name it, so a read and a write meet exactly when a person would say that they do.
const file = (home: string, ref: unknown, path: unknown): string =>
  `the file ${String(path).replace(/^\//, "")} on ${branch(home, ref)}`;
const branch = (home: string, ref: unknown): string =>
  `the branch ${String(ref).replace(/^(refs\/)?heads\//, "")} of ${home}`;
const pull = (home: string, number: unknown): string => `the pull request ${home}#${String(number)}`;
const issue = (home: string, number: unknown): string => `the issue ${home}#${String(number)}`;

/** What a GitHub write rests on: nothing if it creates an issue, and `undefined` if no binding fits it. */
export function githubSubjects(call: Pick<Call, "name" | "method" | "github" | "facts">): Subject[] | undefined {
  const { name, facts } = call;
  const { ref = "", path, number, pin } = call.github?.target ?? {};
  const home = homeOf(call);
  if (!call.github || home === undefined) return undefined;
  const anIssue = (value: unknown): Subject => ({ key: issue(home, value), read: "issue_read (method get)" });

  if (path) return [{ key: file(home, facts[ref], facts[path]), read: "get_file_contents, giving `ref`", pin }];
  if (name === "push_files" || name === "delete_branch")
    return [{ key: branch(home, facts[ref]), read: "list_branches or get_commit", pin }];
  if (number === "pullNumber" || number === "pull_number")
    return [{ key: pull(home, facts[number]), read: "pull_request_read (method get)", pin }];
  if (name === "create_issue" || (name === "issue_write" && call.method === "create")) return [];
  if (number === "issue_number") return [anIssue(facts[number])];
  if (name === "triage_issues" && Array.isArray(facts.issues))
    return facts.issues.map((item) => anIssue(memberAt(item, "issue_number")));
  return undefined;
}

/** What a read shows of the things that writes rest on, in the answers of Hubward and of the official server. */
export function githubSightings(call: Call, result: CallToolResult): Sighting[] {
  const { name, method, facts } = call;
  const home = homeOf(call);
  if (!call.github || home === undefined) return [];
  if (name === "get_file_contents") return fileSightings(call, home, result);
  if (result.isError || (facts.cursor !== undefined && name !== "list_branches")) return [];

  switch (method === undefined ? name : `${name} ${method}`) {
    case "pull_request_read get":
    case "get_pull_request": {
      const value = valueOf(result);
      const version = { head_sha: memberAt(value, "head.sha"), base: memberAt(value, "base.ref") };
      return [
        ...ifComplete(pull(home, facts.pullNumber), version),
        ...ifComplete(issue(home, facts.pullNumber), issueVersion(value)),
      ];
    }
    case "issue_read get":
    case "get_issue":
      return ifComplete(issue(home, facts.issue_number), issueVersion(valueOf(result)));
    case "get_commit":
      return ifComplete(branch(home, facts.sha), { head_sha: memberAt(valueOf(result), "sha") });
    case "list_branches": {
      const value = valueOf(result);
      const rows = memberAt(value, "items") ?? value;
      return (Array.isArray(rows) ? rows.filter(isObject) : []).flatMap((row) =>
        ifComplete(branch(home, row.name), { head_sha: row.sha }),
      );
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

function fileSightings(call: Call, home: string, result: CallToolResult): Sighting[] {
  const { facts } = call;
  // `sha` overrides `ref`, and without either the branch is unknown.
  if (facts.ref === undefined || facts.sha !== undefined) return [];
  const key = file(home, facts.ref, facts.path);
  if (showsAbsence(call, result)) return [{ key, version: { blob_sha: null } }];
  if (result.isError) return [];
  const value = valueOf(result);
  if (value !== undefined) return ifComplete(key, { blob_sha: memberAt(value, "sha") });
  // The official server names the blob in a sentence before the file.
  return ifComplete(key, { blob_sha: /\(SHA: ([\da-f]{40,64})\)/.exec(textOf(result))?.[1] });
}

function issueVersion(value: unknown): JsonObject {
  return { state: memberAt(value, "state"), text: digest([memberAt(value, "title"), memberAt(value, "body")]) };
}

function ifComplete(key: string, version: JsonObject): Sighting[] {
  return Object.values(version).includes(undefined) ? [] : [{ key, version }];
}
