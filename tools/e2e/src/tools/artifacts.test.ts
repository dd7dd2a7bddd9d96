import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({
  toolsets: ["issues", "pull_requests"],
  features: ["issue_artifacts", "pull_request_artifacts"],
});
const ISSUE = { ...APP, issue_number: 2 };
const PULL = { ...APP, pull_number: 17 };
const namesOf = ({ items }) => items.map(({ name }) => name);
const onArtifacts = ({ path }) => path.includes("/artifacts");

test("each pair of tools needs its own feature, and read-only mode leaves the read", async () => {
  const offered = async (options) =>
    (await hub.connect(options)).tools.map(({ name }) => name).filter((name) => name.includes("_artifact_"));
  expect(await offered({ features: [] })).toEqual([]);
  expect(await offered({ features: ["issue_artifacts"] })).toEqual(["issue_artifact_read", "issue_artifact_write"]);
  expect(await offered({ readOnly: true })).toEqual(["issue_artifact_read", "pull_request_artifact_read"]);
});

describe("of pull requests", () => {
  const list = (args) => hub.call("pull_request_artifact_read", { ...PULL, method: "list", ...args });
  const upsert = (args) => hub.write("pull_request_artifact_write", { ...PULL, method: "upsert", ...args });
  const refused = (args) => hub.fail("pull_request_artifact_write", { ...PULL, confirm: true, ...args });

  test("are asked for by the repository's id, and page both ways", async () => {
    const pages = await hub.pages("pull_request_artifact_read", { ...PULL, method: "list", perPage: 1 });
    expect(pages.map(({ page, next_page }) => [page, next_page])).toEqual([
      [1, 2],
      [2, undefined],
    ]);
    expect((await list({ perPage: 1, page: 2 })).items).toEqual(pages[1].items);
    expect(pages[1].items[0].body).toBe("Check the rates each January.\n");
    const { id } = await hub.github("GET /repos/acme/app");
    expect(hub.sandbox.journal.find(onArtifacts).path).toBe(`/api/v3/repositories/${id}/pulls/17/artifacts`);
  });

  test("keep a version for each commit", async () => {
    const { base } = await hub.github("GET /repos/acme/app/pulls/17");
    await upsert({ name: "rates.md", body: "Earlier.", commit_oid: base.sha.toUpperCase() });
    const bodies = async (commit_oid) =>
      (await list({ commit_oid })).items.filter(({ name }) => name === "rates.md").map(({ body }) => body);
    expect(await bodies()).toEqual(["Check the rates each January.\n"]);
    expect(await bodies(base.sha)).toEqual(["Earlier."]);
    expect(await bodies("all")).toHaveLength(2);
  });

  test("a replacement shows a diff, rests on the old text, and is not sent twice", async () => {
    const args = { method: "upsert", name: "rates.md", body: "Check them monthly.\n" };
    const { preview } = await hub.call("pull_request_artifact_write", { ...PULL, ...args, confirm: false });
    expect(preview.change.diff).toContain("-Check the rates each January.");
    await upsert({ name: "rates.md", body: "Newer." });
    expect(await refused(args)).toMatchObject({ code: "stale" });
    expect(await upsert({ name: "rates.md", body: "Newer." })).toMatchObject({ reason: "unchanged" });
  });

  test("two names that are shown alike are never mixed up", async () => {
    await upsert({ name: "rates\u200B.md", body: "Twin." });
    const [, plain, twin] = (await list()).items;
    expect(twin.name).toBe(plain.name);
    expect((await refused({ method: "delete", name: twin.name })).hint).toContain("name_key");

    const asking = await hub.connect({
      user: () => ({
        action: "accept",
        content: { confirmation: String.raw`acme/app#17 artifact "rates\u{200B}.md"` },
      }),
    });
    const remove = ({ name_key }) =>
      asking.attempt("pull_request_artifact_write", { ...PULL, method: "delete", name_key });
    expect((await remove(plain)).value.error.code).toBe("confirmation_required");
    expect((await remove(twin)).value.deleted.name_key).toBe(twin.name_key);
    expect((await list()).items.slice(1)).toEqual([plain]);
  });

  test.each(["50% done?#1", "\uFEFFétude 🧪", " padded "])("the name %j survives its key", async (name) => {
    const { artifact } = await upsert({ name, body: "" });
    expect(Buffer.from(artifact.name_key, "base64url").toString()).toBe(name);
    expect((await upsert({ name_key: artifact.name_key, body: "<b>Second</b>" })).artifact).toMatchObject({
      id: artifact.id,
      body: "<b>Second</b>",
    });
  });

  test.each([
    {},
    { name: "rates.md", name_key: "cmF0ZXMubWQ" },
    { name: ".." },
    { name: " " },
    { name: "a/b" },
    { name: "a\\b" },
    { name_key: "Li4" },
    { name_key: "cmF0ZXMubWQ!" },
    { name_key: "_w" },
    { name: "rates.md", body: "x" },
  ])("deleting with %j is refused before any request about it", async (args) => {
    expect(await refused({ method: "delete", ...args })).toMatchObject({ code: "invalid_arguments" });
    expect(hub.sandbox.journal.filter(({ route }) => route !== "/repos/{owner}/{repo}")).toEqual([]);
  });

  test("nobody is asked to delete one that is not there", async () => {
    expect(await refused({ method: "delete", name: "gone.md", confirm: false })).toMatchObject({ code: "not_found" });
  });
});

describe("of issues", () => {
  const get = async (artifact_number) =>
    (await hub.call("issue_artifact_read", { ...ISSUE, method: "get", artifact_number })).artifact;

  test("have next exactly while there are more, although GitHub sends no link", async () => {
    const pages = (args) => hub.pages("issue_artifact_read", { ...ISSUE, method: "list", perPage: 1, ...args });
    expect((await pages()).map(namesOf)).toEqual([["Plan"], ["Minor units"]]);
    expect((await pages({ type: "link" })).map(namesOf)).toEqual([["Minor units"]]);
  });

  test("a new name keeps the body, and an empty body empties it with a warning", async () => {
    const update = (args) =>
      hub.write("issue_artifact_write", { ...ISSUE, method: "update", artifact_number: 1, ...args });
    await update({ body: "A step.\n".repeat(100) });
    await update({ name: "Steps", body: null });
    expect(await get(1)).toMatchObject({ name: "Steps", body: "A step.\n".repeat(100) });
    expect((await update({ body: "" })).warnings).toEqual([expect.stringMatching(/from 800 to 0 characters\.$/)]);
    expect((await get(1)).body).toBe("");
  });

  test("a delete needs the typed target, and the text that was shown", async () => {
    const args = { ...ISSUE, method: "delete", artifact_number: 1 };
    const careless = await hub.connect({ user: () => ({ action: "accept", content: { confirmation: "yes" } }) });
    expect(await careless.fail("issue_artifact_write", args)).toMatchObject({ code: "confirmation_required" });
    expect((await hub.fail("issue_artifact_write", args)).preview.change.diff).toContain("-2. Format euros.");
    await hub.github("PATCH /repos/acme/app/issues/2/artifacts/1", { body: "Newer." });
    expect(await hub.fail("issue_artifact_write", { ...args, confirm: true })).toMatchObject({ code: "stale" });
    expect(hub.mutations()).toEqual([]);
  });

  test("an argument of another method is refused", async () => {
    const args = { ...ISSUE, method: "update", artifact_number: 1, name: "Steps", type: "link" };
    expect((await hub.fail("issue_artifact_write", args)).message).toContain("`type` is not for method update");
  });
});

describe.each([
  ["issue_artifact", ISSUE, { method: "create", type: "plan", name: "a", body: "b" }],
  ["pull_request_artifact", PULL, { method: "upsert", name: "a", body: "b" }],
])("when GitHub refuses %s", (prefix, target, write) => {
  test.each([
    [403, "forbidden", "forbidden"],
    [404, "not_found", "not_found"],
    [409, "conflict", "conflict"],
    [429, "rate_limited", "rate_limited"],
    [503, "unavailable", "outcome_unknown"],
  ])("with %i, that is the answer, and nothing is tried again", async (status, onRead, onWrite) => {
    const reply = { status, body: { message: "GitHub's own words" }, headers: { "retry-after": "0" } };
    const calls = [
      { tool: `${prefix}_read`, args: { method: "list" }, code: onRead, when: onArtifacts },
      { tool: `${prefix}_write`, args: { ...write, confirm: true }, code: onWrite, when: ({ mutation }) => mutation },
    ];
    for (const { tool, args, code, when } of calls) {
      // A server of its own, which remembers no rate limit.
      const agent = await hub.connect();
      const stop = hub.sandbox.inject({ ...reply, headers: status === 429 ? reply.headers : {}, when });
      const error = await agent.fail(tool, { ...target, ...args });
      stop();
      expect(error).toMatchObject({ code, message: expect.stringContaining("GitHub's own words") });
      expect(hub.sandbox.journal.filter(when)).toHaveLength(1);
    }
  });

  test("a 404 is not taken as proof of its cause", async () => {
    hub.sandbox.inject({ when: onArtifacts, status: 404 });
    const { hint } = await hub.fail(`${prefix}_read`, { ...target, method: "list" });
    expect(hint).toMatch(/may not exist, the token may not see it, or GitHub may not offer/);
  });
});
