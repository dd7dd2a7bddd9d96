import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub();
const TOPIC = "feature/free-shipping";
const shaOf = async (ref) => (await hub.github(`GET /repos/acme/app/commits/${ref}`)).sha;
const commitTo = (branch) =>
  hub.github("PUT /repos/acme/app/contents/later.txt", { message: "Later", content: "", branch });

describe("create_branch", () => {
  test("starts from the default branch, or from any branch, tag or commit", async () => {
    for (const [i, from_branch] of [undefined, TOPIC, "v1.1.0", await shaOf("v1.0.0")].entries()) {
      await hub.write("create_branch", { ...APP, branch: `refs/heads/new/${i}`, from_branch });
      expect(await shaOf(`new/${i}`)).toBe(await shaOf(from_branch ?? "main"));
    }
  });

  test("never moves a branch that exists", async () => {
    expect((await hub.fail("create_branch", { ...APP, branch: TOPIC, confirm: true })).code).toBe("conflict");
    expect((await hub.write("create_branch", { ...APP, branch: TOPIC, from_branch: TOPIC })).reason).toBe("unchanged");
    expect(hub.mutations()).toEqual([]);
  });

  test("is stale when its source has moved since the preview", async () => {
    const args = { ...APP, branch: "new", from_branch: TOPIC };
    await hub.call("create_branch", { ...args, confirm: false });
    await commitTo(TOPIC);
    expect((await hub.fail("create_branch", { ...args, confirm: true })).code).toBe("stale");
  });

  test.for(["a b", "a..b", "a/", "a.lock", ".a", "a/.b", "a^", "a@{1}"])("refuses the name %s", async (branch) => {
    expect((await hub.fail("create_branch", { ...APP, branch })).message).toContain("a name that git allows");
  });
});

test("get_tag has one shape for both kinds of tag, and matches no prefix", async () => {
  const object = async (tag) => ({ sha: await shaOf(tag), type: "commit" });
  expect(await hub.call("get_tag", { ...APP, tag: "v1.0.0" })).toEqual({
    ref: "refs/tags/v1.0.0",
    tag: "v1.0.0",
    object: await object("v1.0.0"),
  });
  expect(await hub.call("get_tag", { ...APP, tag: "refs/tags/v1.1.0" })).toMatchObject({
    tag: "v1.1.0",
    object: await object("v1.1.0"),
    message: expect.stringContaining("Version 1.1.0"),
  });
  expect((await hub.fail("get_tag", { ...APP, tag: "v1" })).code).toBe("not_found");
});

describe("list_commits", () => {
  test("keeps its filters from page to page", async () => {
    const args = { ...APP, sha: TOPIC, author: "contributor", since: "2000-01-01", perPage: 2 };
    const pages = await hub.pages("list_commits", args);
    expect(pages.map(({ items }) => items.map(({ commit }) => commit.message.split("\n")[0]))).toEqual([
      ["Try free shipping", "Add discount codes"],
      ["Format prices"],
    ]);
  });

  test("finds none in an empty repository", async () => {
    await hub.github("POST /user/repos", { name: "empty" });
    expect(await hub.call("list_commits", { owner: "maintainer", repo: "empty" })).toEqual({ items: [] });
  });
});

describe("get_commit", () => {
  const get = (more) => hub.call("get_commit", { ...APP, sha: "v1.1.0", ...more });

  test("gives as much as detail asks", async () => {
    expect(Object.keys(await get({ detail: "none", perPage: 1 })).join()).not.toMatch(/files|stats|next/);
    expect((await get()).files[0]).not.toHaveProperty("patch");
    expect((await get({ detail: "full_patch" })).files[0].patch).toContain("+../README.md");
  });

  test("pages through the files", async () => {
    const pages = await hub.pages("get_commit", { ...APP, sha: "v1.1.0", perPage: 2 });
    expect(pages.map(({ files }) => files.length)).toEqual([2, 1]);
  });

  test("does not find an unknown commit", async () => {
    expect((await hub.fail("get_commit", { ...APP, sha: "abcdef0" })).code).toBe("not_found");
  });
});

test("compare_refs pages through the commits, and lists the files once", async () => {
  const pages = await hub.pages("compare_refs", { ...APP, base: "v1.0.0", head: TOPIC, perPage: 2 });
  expect(pages.map(({ commits, files }) => [commits.length, files?.length])).toEqual([
    [2, 6],
    [1, undefined],
  ]);
  expect(pages[0]).toMatchObject({ status: "ahead", total: 3, merge_base_sha: await shaOf("v1.0.0") });
});

describe("delete_branch", () => {
  test("warns of what goes with it, and gives the commit that restores it", async () => {
    const args = { ...APP, branch: "any-case-codes" };
    const before = await shaOf(args.branch);
    expect(await hub.call("delete_branch", { ...args, confirm: false })).toMatchObject({
      preview: { effect: "destructive", pins: { "acme/app@any-case-codes": { head_sha: before } } },
      warnings: [expect.stringContaining("default branch lacks"), expect.stringContaining("#16")],
    });
    const { sha } = await hub.write("delete_branch", args);
    await expect(hub.github("GET /repos/acme/app/branches/any-case-codes")).rejects.toThrow("404");
    await hub.write("create_branch", { ...args, from_branch: sha });
    expect(await shaOf(args.branch)).toBe(before);
  });

  test("spares the default branch, a tag, and commits that the user has not seen", async () => {
    const code = async (args) => (await hub.fail("delete_branch", { ...APP, confirm: true, ...args })).code;
    expect(await code({ branch: "main" })).toBe("conflict");
    expect(await code({ branch: "v1.0.0" })).toBe("not_found");
    expect(await code({ branch: TOPIC, expectedHeadSha: "abcdef0" })).toBe("stale");
    await hub.call("delete_branch", { ...APP, branch: TOPIC, confirm: false });
    await commitTo(TOPIC);
    expect(await code({ branch: TOPIC })).toBe("stale");
    expect(hub.mutations()).toEqual([]);
  });
});
