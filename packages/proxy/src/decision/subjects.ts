import { type JsonObject, stringifyJson } from "@hubward/core/internal";
import type { PolicyBinding } from "@hubward/core/formats";

/** A thing that a write rests on, and that a read can show. */
export type Subject =
  | { kind: "file"; repository: string; ref: string; path: string }
  | { kind: "branch"; repository: string; ref: string }
  | { kind: "pull request" | "issue"; repository: string; number: string }
  | { kind: "answer"; binding: PolicyBinding; readArguments: JsonObject };

/** Names `subject` for the agent. Stores keep reads under this text, so it must not change. */
export function describeSubject(subject: Subject): string {
  switch (subject.kind) {
    case "file":
      return `the file ${subject.path.replace(/^\//, "")} on ${describeSubject({ ...subject, kind: "branch" })}`;
    case "branch":
      return `the branch ${subject.ref.replace(/^(refs\/)?heads\//, "")} of ${subject.repository}`;
    case "answer": {
      // Two bindings of one read may want different members of it, so the members are part of the name.
      const { tool, method, match, version = [] } = subject.binding;
      const identity = Object.values(match)
        .toSorted()
        .map((name) => `${name} ${stringifyJson(subject.readArguments[name]) ?? "left out"}`);
      return `${[version].flat().join(" and ") || "the answer"} of ${tool}${method ? ` ${method}` : ""} for ${identity.join(", ")}`;
    }
    default:
      return `the ${subject.kind} ${subject.repository}#${subject.number}`;
  }
}

/** The read that shows `subject`, for the agent. */
export function describeRead(subject: Subject): string {
  if (subject.kind === "answer") return subject.binding.tool;
  return {
    file: "get_file_contents, giving `ref`",
    branch: "list_branches or get_commit",
    "pull request": "pull_request_read (method get)",
    issue: "issue_read (method get)",
  }[subject.kind];
}
