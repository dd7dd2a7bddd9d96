import fc from "fast-check";
import { expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { rebuild } from "../harness/rebuild.ts";
import { runs } from "../harness/seed.ts";

const hub = await useHub({ toolsets: ["essentials"] });
const unlimited = await hub.connect({ maxResultBytes: 2 ** 24 });
const small = await Promise.all([1024, 1500, 4096].map((maxResultBytes) => hub.connect({ maxResultBytes })));

const open = (title, body) => hub.github("POST /repos/acme/app/issues", { title, body });

/** Characters of one to four bytes, and those that JSON escapes. */
const text = (maxLength) =>
  fc
    .array(
      fc.tuple(
        fc.constantFrom("a", "é", "語", "😀", '"', "\\", "\n", "\r\n", " "),
        fc.integer({ min: 1, max: maxLength / 8 }),
      ),
      { minLength: 1, maxLength: 8 },
    )
    .map((parts) => `x${parts.map(([unit, times]) => unit.repeat(times)).join("")}x`);

test("following next rebuilds any list, whatever the limit and page size", async () => {
  const issues = fc.array(fc.tuple(text(120), text(1600)), { minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(
    issues,
    fc.constantFrom(...small),
    fc.integer({ min: 1, max: 9 }),
    async (rows, agent, perPage) => {
      await hub.sandbox.reset();
      for (const [title, body] of rows) await open(title.replaceAll(/\s/g, "_"), body);
      const args = { ...APP, fields: ["number", "title", "body", "labels", "user"] };
      const { items } = await unlimited.call("list_issues", { ...args, perPage: 100 });
      const pages = await agent.pages("list_issues", { ...args, perPage });
      expect(rebuild(pages)).toEqual({ items });
      expect(pages.filter((page) => page.items.length === 0 || page.items.length > perPage)).toEqual([]);
    },
  );
  await fc.assert(property, runs(15));
});

test("following next rebuilds any file, byte for byte", async () => {
  const readers = await Promise.all(
    [1024, 4096].map((maxResultBytes) => hub.connect({ maxResultBytes, toolsets: ["repos"] })),
  );
  let files = 0;
  const property = fc.asyncProperty(
    text(3200),
    fc.constantFrom("", "\uFEFF", "\u200B"),
    fc.constantFrom(...readers),
    async (rest, first, agent) => {
      const [path, content] = [`${++files}.txt`, first + rest];
      await hub.github(`PUT /repos/acme/app/contents/${path}`, {
        message: "Add",
        content: Buffer.from(content).toString("base64"),
      });
      const pages = await agent.pages("get_file_contents", { ...APP, path });
      expect(pages.map((page) => page.content).join("")).toBe(content);
    },
  );
  await fc.assert(property, runs(8));
});

test("a cursor that was tampered with gives a page or a clear refusal", async () => {
  await open("Long", "a".repeat(3000));
  const args = { ...APP, fields: ["title", "body"] };
  const tag = (await small[0].call("list_issues", args)).next.cursor.slice(0, 6);
  const step = fc.constantFrom("items", "body", "title", "length", "__proto__", 0, 1, 2 ** 40);
  const property = fc.asyncProperty(
    fc.nat(50),
    fc.array(step, { maxLength: 4 }),
    fc.constantFrom("", "x"),
    async (skip, path, check) => {
      const cursor = tag + Buffer.from(JSON.stringify([{}, skip, path, check])).toString("base64url");
      const { value } = await small[0].attempt("list_issues", { ...args, cursor });
      expect([undefined, "stale", "invalid_arguments"]).toContain(value.error?.code);
    },
  );
  await fc.assert(property, runs(40));
});

test("a body over the limit comes in parts, each of which says whose it is", async () => {
  const body = "語😀".repeat(21_000);
  const { number } = await open("Long", body);
  const pages = await hub.pages("get_issue", { ...APP, issue_number: number });
  expect(pages.map((page) => page.body).join("")).toBe(body);
  expect(pages.every((page) => page.body.isWellFormed() && page.number === number && page.title === "Long")).toBe(true);
  expect(pages.map((page) => page.continues)).toEqual(["/body", "/body", "/body", "/body", undefined]);
  expect(pages[0].user).toEqual({ login: "maintainer" });
});

test("a text that changes between its parts is stale", async () => {
  const { number } = await open("Long", "a".repeat(40_000));
  const args = { ...APP, issue_number: number };
  const { next } = await hub.call("get_issue", args);
  await hub.github(`PATCH /repos/acme/app/issues/${number}`, { title: "Renamed" });
  await hub.call("get_issue", { ...args, ...next });
  await hub.github(`PATCH /repos/acme/app/issues/${number}`, { body: "b".repeat(40_000) });
  expect(await hub.fail("get_issue", { ...args, ...next })).toMatchObject({ code: "stale" });
});

test("a cursor is refused with other arguments, or when it is damaged", async () => {
  const args = { ...APP, perPage: 2 };
  const { cursor } = (await hub.call("list_issues", args)).next;
  for (const wrong of [{ state: "open", cursor }, { cursor: cursor.slice(0, -3) }, { cursor: "page2" }]) {
    expect(await hub.fail("list_issues", { ...args, ...wrong })).toMatchObject({
      code: "invalid_arguments",
      message: expect.stringContaining("`cursor`"),
    });
  }
});

test("errors and warnings keep to the limit too", async () => {
  const junk = Object.fromEntries(Array.from({ length: 200 }, (_, i) => [`unknown_${i}`, null]));
  expect(await small[0].fail("close_issue", junk)).toMatchObject({
    code: "invalid_arguments",
    message: expect.stringContaining("`owner` is required"),
  });
  const { number, warnings } = await small[0].call("get_issue", { ...APP, issue_number: 1, ...junk });
  expect([number, warnings.at(-1)]).toEqual([1, "(Warnings are cut here.)"]);
});
