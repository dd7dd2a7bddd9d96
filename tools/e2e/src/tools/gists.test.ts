import { describe, expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["gists"] });
const idsOf = ({ items }) => items.map(({ id }) => id);
const NOTE = { filename: "notes.md", content: "Round last.\n" };

test("lists the user's own gists, or another's public ones", async () => {
  expect((await hub.pages("list_gists", { perPage: 1 })).map(idsOf)).toEqual([["bb22"], ["aa11"]]);
  expect(idsOf(await hub.call("list_gists", { username: "maintainer" }))).toEqual(["aa11"]);
  const { id } = await (await hub.connect({ confirm: "none" })).write("create_gist", NOTE);
  expect(idsOf(await hub.call("list_gists", { since: "2026-06-01" }))).toEqual([id]);
});

test("content comes back byte for byte, over as many pages as it takes", async () => {
  const content = "<b>a</b> & \u200Bb\r\n".repeat(4000);
  const { id } = await hub.write("create_gist", { filename: "constructor", content });
  const pages = await hub.pages("get_gist", { gist_id: id });
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.map(({ files }) => files[0].content).join("")).toBe(content);
});

test("a file that GitHub cuts short is pointed out, on reading and before replacing it", async () => {
  const { id } = await hub.github("POST /gists", { files: { "big.txt": { content: "x".repeat(1_100_000) } } });
  const { files, warnings } = await hub.call("get_gist", { gist_id: id });
  expect(files[0]).toMatchObject({ size: 1_100_000, raw_url: expect.stringContaining("big.txt") });
  expect(warnings).toEqual([expect.stringContaining("GitHub cut")]);
  const preview = await hub.call("update_gist", { gist_id: id, filename: "big.txt", content: "x", confirm: false });
  expect(preview.warnings.join()).toContain("only part of this gist");
  expect(preview.warnings.join()).toContain("Replacing the file whole");
});

describe("create_gist", () => {
  test("says who will be able to read it, and shows all of it", async () => {
    const secret = await hub.call("create_gist", { ...NOTE, confirm: false });
    expect(secret.preview.summary).toBe("Publish a secret gist, which anyone with its URL can read, as maintainer");
    expect(secret.preview.change.diff).toContain("+Round last.");
    const open = await hub.call("create_gist", { ...NOTE, public: true, confirm: false });
    expect(open.preview.summary).toContain("anyone can find and read");
    expect(open.warnings).toEqual([expect.stringContaining("cannot be made secret again")]);
  });

  test("needs consent even where comments do not", async () => {
    const lenient = await hub.connect({ confirm: "risky" });
    expect(await lenient.fail("create_gist", NOTE)).toMatchObject({ code: "confirmation_required" });
    const { id } = await lenient.write("create_gist", { ...NOTE, public: true });
    expect(await hub.github(`GET /gists/${String(id)}`)).toMatchObject({ public: true });
  });
});

describe("update_gist", () => {
  const args = { gist_id: "aa11", filename: "README.md", content: "Rounds to five cents.\n" };

  test("keeps other files, and the description until it is cleared", async () => {
    await hub.write("update_gist", { ...args, description: "" });
    expect(await hub.github("GET /gists/aa11")).toMatchObject({
      description: "How to round a price",
      files: { "round.js": {}, "README.md": { content: args.content } },
    });
    expect(await hub.write("update_gist", args)).toMatchObject({ written: false, reason: "unchanged" });
    await hub.write("update_gist", { ...args, clear: ["description"] });
    expect(await hub.github("GET /gists/aa11")).toMatchObject({ description: "" });
  });

  test("refuses blank content, which would delete the file, and another's gist", async () => {
    for (const content of ["", " \n"])
      expect(await hub.fail("update_gist", { ...args, content, confirm: true })).toMatchObject({
        code: "invalid_arguments",
      });
    expect(await hub.fail("update_gist", { ...args, gist_id: "cc33" })).toMatchObject({ code: "forbidden" });
    expect(hub.mutations()).toEqual([]);
  });

  test("is stale when the file changed after the preview", async () => {
    await hub.call("update_gist", { ...args, confirm: false });
    await hub.github("PATCH /gists/aa11", { files: { "README.md": { content: "Newer.\n" } } });
    expect(await hub.fail("update_gist", { ...args, confirm: true })).toMatchObject({ code: "stale" });
    expect(hub.mutations()).toEqual([]);
  });
});
