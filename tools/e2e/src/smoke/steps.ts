import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { isObject, type JsonObject } from "@hubward/core/internal";
import { z } from "zod";
import type { Session } from "./session.ts";

export type Chore = [title: string, run: () => Promise<unknown>];

const codeOf = ({ error }: JsonObject): unknown => (isObject(error) ? error.code : "no error");
const itemsOf = ({ items }: JsonObject): JsonObject[] => z.array(z.record(z.string(), z.unknown())).parse(items);

/** The steps, in order. As soon as one has made something, it adds to `tidying` what takes that away. */
export function stepsOf({ attempt, call, write }: Session, tidying: Chore[]): Chore[] {
  const branch = `hubward-smoke-${randomUUID().slice(0, 8)}`;
  const base = `${branch}-base`;
  const title = `Smoke test ${branch}`;
  const file = { branch, path: `${branch}.txt`, message: title };
  const comments = ["First comment", "Second comment"];
  let issue_number: unknown;

  async function read(): Promise<void> {
    assert.ok(itemsOf(await call("get_file_contents")).length > 0, "The repository needs a first commit.");
    assert.equal(itemsOf(await call("list_commits", { perPage: 1 })).length, 1);
    itemsOf(await call("list_issues", { perPage: 1 }));
  }

  async function openIssue(): Promise<void> {
    assert.equal(codeOf(await attempt("issue_write", { method: "create", title })), "confirmation_required");
    ({ number: issue_number } = await write("issue_write", { method: "create", title }));
    const closing = { method: "update", issue_number, state: "closed", state_reason: "not_planned" };
    tidying.push([`close issue #${String(issue_number)}`, () => write("issue_write", closing)]);
    assert.equal((await call("issue_read", { method: "get", issue_number })).title, title);
  }

  async function comment(): Promise<void> {
    for (const body of comments) await write("add_issue_comment", { issue_number, body });
  }

  async function page(): Promise<void> {
    const args = { method: "get_comments", issue_number, perPage: 1 };
    const bodies: unknown[] = [];
    for (let next: unknown = {}; isObject(next);) {
      const result = await call("issue_read", { ...args, ...next });
      assert.equal(itemsOf(result).length, 1);
      bodies.push(itemsOf(result)[0]?.body);
      ({ next } = result);
    }
    // A bot may have commented too.
    assert.deepEqual(
      bodies.filter((body) => comments.includes(String(body))),
      comments,
    );
  }

  async function createBranches(): Promise<void> {
    for (const name of [base, branch]) {
      await write("create_branch", { branch: name });
      tidying.push([`delete the branch ${name}`, () => write("delete_branch", { branch: name })]);
    }
  }

  async function commitFile(): Promise<void> {
    const content = "Grüße\r\nfrom the smoke test\n";
    await write("create_or_update_file", { ...file, content });
    assert.equal((await call("get_file_contents", { path: file.path, ref: branch })).content, content);
  }

  async function goStale(): Promise<void> {
    await call("delete_branch", { branch, confirm: false });
    await write("create_or_update_file", { ...file, edits: [{ old_text: "Grüße", new_text: "Greetings" }] });
    assert.equal(codeOf(await attempt("delete_branch", { branch, confirm: true })), "stale");
  }

  async function openPullRequest(): Promise<void> {
    const { number: pullNumber } = await write("create_pull_request", { title, head: branch, base });
    const closing = { pullNumber, state: "closed" };
    tidying.push([`close pull request #${String(pullNumber)}`, () => write("update_pull_request", closing)]);
    const { diff } = await call("pull_request_read", { method: "get_diff", pullNumber });
    assert.match(String(diff), /^\+Greetings/m);
  }

  return [
    ["read files, commits and issues", read],
    ["open an issue, but not without consent", openIssue],
    ["comment on it", comment],
    ["page through the comments", page],
    ["create two branches", createBranches],
    ["commit a file, and read it back", commitFile],
    ["refuse a write whose preview is stale", goStale],
    ["open a pull request, and read its diff", openPullRequest],
  ];
}
