import { defineTool } from "@hubward/server";
import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { retitle, titles } from "./tools.ts";

const hub = await useHub({ customTools: [titles, retitle], toolsets: ["context"] });
const ARGS = { ...APP, issue_number: 4, title: "Clearer" };
const custom = (tools) => tools.map(({ name }) => name).filter((name) => name.startsWith("acme_"));
const numbers = (pages) => pages.flatMap(({ items }) => items.map(({ number }) => number));

test("arguments are normalised, and all faults are named", async () => {
  const loose = { ...APP, issueNumber: "4", title: "Clearer", copy_to: null };
  expect(await hub.write("acme_retitle", loose)).toEqual({ written: true, change_set: expect.any(String), number: 4 });
  const { code, message } = await hub.fail("acme_retitle", { ...APP, issue_number: "four", titel: "x" });
  expect(code).toBe("invalid_arguments");
  for (const name of ["issue_number", "title", "titel"]) expect(message).toContain(`\`${name}\``);
});

test.for(["v1", "v2"])("the user of a %s client decides, whatever the model says", async (client) => {
  const agent = await hub.connect({ client, user: () => ({ action: "decline" }) });
  expect(await agent.write("acme_retitle", ARGS)).toMatchObject({ written: false, reason: "declined" });
  expect(await agent.call("acme_titles", APP)).toHaveProperty("items");
  expect(hub.mutations()).toEqual([]);
});

test("a pin that moves after the preview stops the write", async () => {
  await hub.call("acme_retitle", { ...ARGS, confirm: false });
  await hub.github("PATCH /repos/acme/app/issues/4", { title: "Moved" });
  expect(await hub.fail("acme_retitle", { ...ARGS, confirm: true })).toMatchObject({ code: "stale" });
  expect(hub.mutations()).toEqual([]);
});

test("results are shaped, cleaned and paged, by GitHub's pages and by size", async () => {
  await hub.github("PATCH /repos/acme/app/issues/4", { title: "Plain\u{E0041}\u202E" });
  const whole = await hub.call("acme_titles", APP);
  expect(whole.items).toContainEqual({ number: 4, title: "Plain", user: { login: expect.any(String) } });
  const small = await hub.connect({ maxResultBytes: 1024 });
  for (const pages of [await hub.pages("acme_titles", { ...APP, perPage: 7 }), await small.pages("acme_titles", APP)]) {
    expect(pages.length).toBeGreaterThan(1);
    expect(numbers(pages)).toEqual(numbers([whole]));
  }
});

test("`repos` holds for the arguments and for every request, and lockdown follows the marks", async () => {
  const agent = await hub.connect({ repos: ["acme/app"], lockdown: true });
  const refused = { code: "repo_not_allowed" };
  expect(await agent.fail("acme_titles", { ...APP, repo: "internal" })).toMatchObject(refused);
  expect(await agent.fail("acme_retitle", { ...ARGS, copy_to: "internal", confirm: true })).toMatchObject(refused);
  expect(hub.mutations()).toEqual([]);
  const shown = numbers([await agent.call("acme_titles", APP)]);
  expect([shown.includes(4), shown.includes(1)]).toEqual([true, false]);
});

test.for([
  [{ readOnly: true }, ["acme_titles"]],
  [{ excludeTools: ["acme_titles"] }, ["acme_retitle"]],
  [{ toolsets: [], tools: ["acme_titles"] }, ["acme_titles", "acme_retitle"]],
])("with %j the server offers %j", async ([options, names]) => {
  expect(custom((await hub.connect(options)).tools)).toEqual(names);
});

test("search finds and calls them, each through the wrapper of its kind", async () => {
  const agent = await hub.connect({ discovery: "search", toolsets: ["all"] });
  const { items } = await agent.call("find_tools", { query: "change a headline" });
  expect(items[0]).toMatchObject({ name: "acme_retitle", call_with: "call_write_tool" });
  const call = { tool: "acme_retitle", arguments: ARGS };
  expect(await agent.fail("call_read_tool", call)).toMatchObject({ code: "invalid_arguments" });
  expect(await agent.write("call_write_tool", call)).toEqual({
    written: true,
    change_set: expect.any(String),
    number: 4,
  });
});

describe("a mistake is refused at once", () => {
  const object = (properties, more) => ({ type: "object", properties, ...more });
  const read = async () => ({});
  const sound = {
    name: "acme_x",
    title: "X",
    description: "X.",
    effect: "read",
    input: object({}),
    output: object({}),
  };
  const write = { effect: "write", read: undefined, plan: read };
  const define = (change) => defineTool({ ...sound, read, ...change });

  test.for([
    [{ name: "Acme X" }, "`name` must be"],
    [{ effect: "harmless" }, "`effect` must be one of read, write"],
    [{ description: "" }, "`description` must be some text"],
    [{ plan: read }, "`plan` is not for a tool whose effect is read"],
    [{ effect: "risky" }, "`plan` must be a function"],
    [write, "`settledBy` must be some text"],
    [{ input: { type: "string" } }, "`input` must be a JSON Schema with"],
    [{ input: object({}, { required: ["a"] }) }, "`input` requires a, which is not"],
    [{ input: object({ a: { type: "int" } }) }, "`input.properties.a.type` must be object or"],
    [{ input: object({ a: { type: "array" } }) }, "`input.properties.a` needs `items`"],
    [{ input: object({ a: { type: "string", pattern: "(" } }) }, "a.pattern` must be a regular expression"],
    [{ input: object({ a: { anyOf: [{ $ref: "#/a" }] } }) }, "`input.properties.a.anyOf.0.$ref` is not supported"],
    [{ input: object({ cursor: { type: "string" } }) }, "`input.properties.cursor` has a name that Hubward uses"],
    [{ ...write, output: object({ written: { type: "boolean" } }) }, "`output.properties.written` has a name"],
    [{ output: object({}, { additionalProperties: false }) }, "`output.additionalProperties` must be true"],
  ])("%j", ([change, message]) => {
    expect(() => define(change)).toThrow(message);
  });

  test.for([
    [[define({ name: "get_me" })], "get_me belongs to a built-in tool"],
    [[define({ name: "get_workflow" })], "get_workflow belongs to a built-in tool"],
    [[define({ name: "find_tools" })], "find_tools belongs to a built-in tool"],
    [[titles, titles], "Two custom tools are called acme_titles"],
    [[sound], "must be made with defineTool"],
    [[define({ ...write, settledBy: "close_issue" })], "must name a tool that reads"],
  ])("by the server: %#", ([customTools, message]) => {
    expect(() => hub.service({ customTools })).toThrow(message);
  });
});
