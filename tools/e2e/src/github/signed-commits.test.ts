import { expect, test } from "vitest";
import { scenarioWith } from "../harness/elsewhere.ts";
import { APP, useHub } from "../harness/hub.ts";
import { addRules } from "../harness/pulls.ts";

const hub = await useHub({
  scenario: scenarioWith({}, { protection: { main: { signedCommits: true } } }),
  as: "contributor",
});

const files = [
  { path: "notes.txt", content: "Notes\r\n" },
  { path: "README.md", delete: true },
];
const push = (branch, more) => ({ ...APP, branch, message: "Tidy\nAnd say why", files, ...more });
/** For a protection that the contributor cannot read. GitHub still holds them to it. */
const SKIP = { bypass_rules: true };
const commitAt = (ref, repository = "acme/app") => hub.github(`GET /repos/${repository}/commits/${ref}`);

test("a branch that requires signatures refuses a REST commit, and takes the tool's", async () => {
  const unsigned = { message: "Add", content: "" };
  await expect(hub.github("PUT /repos/acme/app/contents/a.txt", unsigned, "contributor")).rejects.toThrow("signatures");

  const agent = await hub.connect({ repos: ["acme/app"] });
  const { preview } = await agent.call("push_files", push("main", { ...SKIP, confirm: false }));
  const { commit } = await agent.write("push_files", push("main", SKIP));
  expect(await commitAt("main")).toMatchObject({
    sha: commit.sha,
    commit: { message: preview.change.after.message, verification: { verified: true } },
    files: [{ filename: "README.md", status: "removed" }, { filename: "notes.txt" }],
  });
});

test("a commit to a new branch is signed, so that its pull request can be merged", async () => {
  await hub.write("push_files", push("tidy"));
  const { number } = await hub.write("create_pull_request", { ...APP, title: "Tidy", head: "tidy", base: "main" });
  expect(await hub.write("merge_pull_request", { ...APP, pullNumber: number })).toMatchObject({ merged: true });
});

test("a commit to a fork is signed for its parent's ruleset", async () => {
  await addRules(hub, { type: "required_signatures" });
  await (await hub.connect({ as: "outsider" })).write("push_files", push("tidy", { owner: "outsider" }));
  expect((await commitAt("tidy", "outsider/app")).commit.verification.verified).toBe(true);
});

test.for([
  ["the branch", ({ route }) => route?.endsWith("/git/refs")],
  ["the commit", ({ graphql }) => graphql?.operation === "CreateSignedCommit"],
])("it is made once when the reply to %s is lost", async ([, when]) => {
  const start = await commitAt("main");
  hub.sandbox.inject({ when, times: 1, connection: "reset", applied: true });
  await hub.confirmed("push_files", push("tidy"));
  const { commit } = await hub.write("push_files", push("tidy"));
  expect(await commitAt("tidy")).toMatchObject({ sha: commit.sha, parents: [{ sha: start.sha }] });
  expect(hub.mutations()).toHaveLength(2);
});

test("what cannot be signed is refused there before the question, and warned of elsewhere", async () => {
  const script = { files: [{ path: "run.sh", content: "echo\n", executable: true }], confirm: false };
  expect((await hub.fail("push_files", push("main", script))).message).toContain("must be signed");
  expect((await hub.call("push_files", push("tidy", script))).warnings).toContainEqual(
    expect.stringContaining("unsigned"),
  );
});
