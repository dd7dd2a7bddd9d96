import type { Compose } from "@hubward/changes";
import { compose } from "@hubward/compose";
import { isObject, type JsonObject } from "@hubward/core/internal";
import { agree, type ClientOptions } from "../harness/clients.ts";
import { APP } from "../harness/hub.ts";

export interface Step {
  id?: string;
  tool: string;
  arguments: JsonObject;
}

export function step(tool: string, args: JsonObject, id?: string): Step {
  return { id, tool, arguments: { ...APP, ...args } };
}

export function comment(issue_number: number | string, body = "Noted"): Step {
  return step("add_issue_comment", { issue_number, body });
}

export function label(issue_number: number, name = "question"): Step {
  return step("issue_write", { method: "update", issue_number, add_labels: [name] });
}

/** Issue, commit, pull request, label, comment, merge, comment, close. */
export const FIX_A_TYPO: Step[] = [
  step("issue_write", { method: "create", title: "Typo" }, "bug"),
  step("push_files", { branch: "typo", message: "Fix", files: [{ path: "docs/typo.md", content: "Fixed\n" }] }, "fix"),
  step(
    "create_pull_request",
    { head: "typo", base: "main", title: "Fix", body: "Fixes #{{hubward:bug.number}}" },
    "pr",
  ),
  step("issue_write", { method: "update", issue_number: "{{hubward:pr.number}}", add_labels: ["bug"] }, "label"),
  step("add_issue_comment", { issue_number: "{{hubward:pr.number}}", body: "Ready" }, "ready"),
  step("merge_pull_request", { pullNumber: "{{hubward:pr.number}}", bypass_rules: true }, "merge"),
  step("add_issue_comment", { issue_number: "{{hubward:bug.number}}", body: "In {{hubward:merge.sha}}" }, "tell"),
  step("issue_write", { method: "update", issue_number: "{{hubward:bug.number}}", state: "closed" }, "close"),
];

/** A user who agrees to everything, and the questions that they were asked. */
export function agreeing(before?: () => Promise<unknown>): { asked: string[]; user: ClientOptions["user"] } {
  const asked: string[] = [];
  return {
    asked,
    async user(question) {
      asked.push(question.message);
      await before?.();
      return agree(question);
    },
  };
}

export const ALLOW_ALL = { effects: ["read", "write", "risky", "destructive"], policy_input_mode: "allow" };

/** For a server or proxy that sends one step a call. */
export const HURRIED: { compose: Compose } = {
  compose: (service, keeper) => compose(service, keeper, { answerWithinMs: 0 }),
};

export function statuses({ steps }: JsonObject): unknown[] {
  return [steps]
    .flat()
    .filter(isObject)
    .map(({ status }) => status);
}
