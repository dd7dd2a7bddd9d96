import { catalogue, toWire } from "@hubward/core";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test, vi } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ discovery: "search", toolsets: undefined });
const ISSUE = { ...APP, issue_number: 1 };
const COMMENT = { tool: "add_issue_comment", arguments: { ...ISSUE, body: "Seen." } };
const namesOf = ({ items }) => items.map(({ name }) => name);

test("the list is three tools of at most 600 tokens, and only one of them writes", async ({ annotate }) => {
  expect(hub.tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["find_tools", true],
    ["call_read_tool", true],
    ["call_write_tool", false],
  ]);
  const tokens = encode(
    JSON.stringify(hub.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }))),
  ).length;
  await annotate(`${tokens} tokens`);
  expect(tokens).toBeLessThanOrEqual(600);
  expect(hub.sdk.getInstructions()).toContain("find_tools");
  await expect(hub.call("get_me")).rejects.toThrow("Unknown tool: get_me");
});

describe.each(["v1", "v2"])("through SDK %s", (client) => {
  test("a tool of any toolset is found with its arguments, and called", async () => {
    const agent = await hub.connect({ client });
    const [found] = (await agent.call("find_tools", { query: "list_label" })).items;
    const { name, description, inputSchema } = toWire(catalogue.get("list_label"));
    const signature = expect.stringMatching(/^list_label\(\{owner,repo\}\):\{items:/);
    expect(found).toEqual({ name, description, inputSchema, signature, call_with: "call_read_tool" });
    const direct = await hub.connect({ client, discovery: "toolsets", toolsets: ["labels"] });
    expect(await agent.call(found.call_with, { tool: name, arguments: APP })).toEqual(await direct.call(name, APP));
  });

  test.for([
    ["accept", 1],
    ["decline", 0],
  ])("the user is asked about a write, whatever `confirm` says: %s", async ([action, writes]) => {
    const user = vi.fn(() => ({ action }));
    const agent = await hub.connect({ client, user });
    expect(await agent.write("call_write_tool", COMMENT)).toMatchObject({ written: writes === 1 });
    expect(user.mock.calls).toMatchObject([[{ message: expect.stringContaining("Seen.") }]]);
    expect(hub.mutations()).toHaveLength(writes);
  });
});

test("a write meets the gate, with `confirm` inside the arguments or beside them", async () => {
  const confirmed = (inside, beside) => ({
    ...COMMENT,
    arguments: { ...COMMENT.arguments, confirm: inside },
    confirm: beside,
  });
  expect(await hub.fail("call_write_tool", COMMENT)).toMatchObject({ code: "confirmation_required" });
  expect(await hub.call("call_write_tool", confirmed(false, null))).toMatchObject({ reason: "preview" });
  expect(await hub.fail("call_write_tool", confirmed(false, true))).toMatchObject({ code: "invalid_arguments" });
  expect(hub.mutations()).toEqual([]);
  expect(await hub.call("call_write_tool", confirmed(null, true))).toMatchObject({ written: true });
});

test("the reading tool never writes, nor the writing one read", async () => {
  const agent = await hub.connect({ confirm: "none" });
  expect(await agent.fail("call_read_tool", COMMENT)).toMatchObject({ hint: "Call it with call_write_tool." });
  expect(await agent.fail("call_write_tool", { tool: "get_me" })).toMatchObject({
    hint: "Call it with call_read_tool.",
  });
  expect(await agent.fail("call_read_tool", { tool: "call_write_tool", arguments: COMMENT })).toMatchObject({
    code: "not_found",
  });
  expect(hub.sandbox.journal).toEqual([]);
});

test.for([{ excludeTools: ["add_issue_comment"] }, { toolsets: ["pull_requests"] }])(
  "%j hides a tool from both search and calls",
  async (selection) => {
    const agent = await hub.connect({ ...selection, confirm: "none" });
    expect(namesOf(await agent.call("find_tools", { query: COMMENT.tool, perPage: 20 }))).not.toContain(COMMENT.tool);
    expect(await agent.fail("call_write_tool", COMMENT)).toMatchObject({ code: "not_found" });
    expect(hub.sandbox.journal).toEqual([]);
  },
);

test("read-only mode leaves no tool that writes", async () => {
  const agent = await hub.connect({ readOnly: true, confirm: "none" });
  const { items } = await agent.call("find_tools", { query: "create a comment", perPage: 20 });
  expect(new Set(items.map(({ call_with }) => call_with))).toEqual(new Set(["call_read_tool"]));
  await expect(agent.call("call_write_tool", COMMENT)).rejects.toThrow("Unknown tool");
  expect(await agent.fail("call_read_tool", COMMENT)).toMatchObject({ code: "not_found" });
});

test("results keep to the size limit, and `next` is laid over the wrapping call", async () => {
  const agent = await hub.connect({ maxResultBytes: 1024 });
  const call = { tool: "list_issues", arguments: JSON.stringify(APP) };
  const pages = await agent.pages("call_read_tool", call);
  expect(pages.length).toBeGreaterThan(1);
  const numbers = (page) => page.items.map(({ number }) => number);
  expect([...new Set(pages.flatMap(numbers))]).toEqual(numbers(await hub.call("call_read_tool", call)));
  expect((await agent.pages("find_tools", { query: "issue_write" }))[0].items[0].name).toBe("issue_write");
});

test("each call counts once against the rate limit", async () => {
  const agent = await hub.connect({ rateLimit: 2 });
  await agent.call("find_tools", { query: "issue" });
  await agent.call("call_read_tool", { tool: "get_me" });
  expect(await agent.fail("call_read_tool", { tool: "get_me" })).toMatchObject({ code: "rate_limited" });
});

test("a query that matches nothing says so, and bad calls are named", async () => {
  expect(await hub.call("find_tools", { query: "zzzz" })).toEqual({
    items: [],
    warnings: [expect.stringContaining("No tool")],
  });
  expect((await hub.fail("call_read_tool", {})).message).toContain("`tool`");
  expect((await hub.fail("call_read_tool", { tool: "get_me", arguments: [] })).message).toContain("`arguments`");
  expect((await hub.fail("call_read_tool", { tool: "get_issue", arguments: APP })).message).toContain("issue_number");
});
