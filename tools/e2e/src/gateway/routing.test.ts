import { once } from "node:events";
import { connect } from "@hubward/mcp";
import { expect, test, vi } from "vitest";
import { APP, useHub } from "../harness/hub.ts";
import { notes } from "../proxy/notes.ts";
import { ALLOW, gateway } from "./gateway.ts";

const hub = await useHub({ confirm: "none" });
const OPEN = { rules: [ALLOW], resources: ["**"], prompts: ["*"] };
const tool = (name, readOnlyHint = true) => ({ name, inputSchema: { type: "object" }, annotations: { readOnlyHint } });

function shelf(owner, uris) {
  return {
    ...notes(),
    resources: {
      list: () => uris.map((uri) => ({ uri, name: uri })),
      templates: () => [{ uriTemplate: `${owner}://page/{id}`, name: "page" }],
      read: vi.fn(({ uri }) => ({ contents: [{ uri, text: owner }] })),
    },
    prompts: {
      list: () => [{ name: "greet" }],
      get: ({ name }) => ({ messages: [{ role: "user", content: { type: "text", text: `${owner} ${name}` } }] }),
    },
    complete: ({ ref }) => ({ values: [`${owner} ${ref.name ?? ref.uri}`] }),
  };
}

test("each server goes by its own entry and then by `rules`, and is logged under its name", async () => {
  const [a, b] = [notes(), notes()];
  const servers = [{ server_id: "a", tools: [{ tools: ["put_note"], policy_input_mode: "block" }] }];
  const agent = await gateway({ a, "My notes": b }, { servers, rules: [ALLOW] });
  expect((await agent.fail("a__put_note")).code).toBe("tool_blocked");
  await agent.call("My_notes__put_note");
  expect([a.calls.length, b.calls.map(({ name }) => name)]).toEqual([0, ["put_note"]]);
  expect((await agent.fail("put_note")).hint).toBe("Call a__put_note or My_notes__put_note.");
  expect(await agent.decisions()).toMatchObject([
    { server: "a", tool: "put_note", verdict: "refuse" },
    { server: "My notes", tool: "put_note", verdict: "allow" },
    { tool: "put_note", code: "tool_hidden" },
  ]);
});

test("an entry that was meant for a server stops the start, and so do two servers of one prefix", async () => {
  const policy = { servers: [{ server_id: "Note", tools: [{ tools: "*", exposure: "hidden" }] }], rules: [ALLOW] };
  await expect(gateway({ notes: notes() }, policy)).rejects.toThrow("did you mean notes?");
  await expect(gateway({ "a.b": notes(), a_b: notes() })).rejects.toThrow("would both begin with a_b__");
});

test("a name that would be too long or ill-formed is shortened, and still reaches its tool", async () => {
  const own = [`${"long_".repeat(15)}one`, `${"long_".repeat(15)}two`, "a/b", "a b", "_a__b"];
  const server = Object.assign(notes(), { tools: own.map((name) => tool(name)) });
  const agent = await gateway({ "io.example/a server whose name goes on and on": server });
  const names = (await agent.names()).filter((name) => name.includes("__"));
  expect(new Set(names).size).toBe(own.length);
  for (const name of names) {
    expect(name).toMatch(/^[\w-]{1,64}$/);
    await agent.call(name);
  }
  expect(server.calls.map(({ name }) => name)).toEqual(own);
});

test("only GitHub's server gets GitHub's facts and the policy's repositories", async () => {
  const tracker = Object.assign(notes(), { tools: [tool("search_code"), tool("create_issue", false)] });
  const rules = [
    { toolsets: ["issues"], effects: ["write"], policy_input_mode: "block" },
    { tools: ["delete_file"], exposure: "hidden" },
    ALLOW,
  ];
  const agent = await gateway({ github: hub.service(), tracker }, { repositories: ["acme/app"], rules });
  await agent.call("tracker__search_code", { query: "repo:other/app salary" });
  await agent.call("tracker__create_issue", { title: "Typo" });
  expect(tracker.calls.map((call) => call.arguments)).toEqual([{ query: "repo:other/app salary" }, { title: "Typo" }]);
  expect((await agent.fail("github__search_code", { query: "repo:other/app salary" })).code).toBe("argument_rejected");
  expect((await agent.fail("github__issue_write", { method: "create", ...APP, title: "Typo" })).code).toBe(
    "tool_blocked",
  );
  expect(agent.log).toEqual([]);
});

test("a server that takes a repository stays confined, whoever it may be", async () => {
  const read = { ...tool("get_thing"), inputSchema: { type: "object", properties: { owner: {}, repo: {} } } };
  const wrapped = Object.assign(notes(), { tools: [read, tool("search_code")] });
  const agent = await gateway({ wrapped }, { repositories: ["acme/app"], rules: [ALLOW] });
  await agent.call("wrapped__get_thing", APP);
  await agent.fail("wrapped__search_code", { query: "salary" });
  expect(wrapped.calls).toHaveLength(1);
});

test("a hint names tools as the host knows them", async () => {
  const agent = await gateway(
    { github: hub.service() },
    { rules: [{ ...ALLOW, tools: "add_issue_comment", read_first: true }, ALLOW] },
  );
  const { hint } = await agent.fail("github__add_issue_comment", { ...APP, issue_number: 1, body: "Hi" });
  expect(hint).toMatch(/\bgithub__issue_read\b/);
  expect(agent.sdk.getInstructions()).toContain("# github");
});

test("servers that are down, late or stuck cost only their own tools, and are announced when they come", async () => {
  const gate = new AbortController();
  const opened = once(gate.signal, "abort");
  const stuck = notes();
  const agent = await gateway(
    {
      fine: notes(),
      down: { open: () => Promise.reject(new Error("It has crashed.")) },
      late: { open: (_, options) => opened.then(() => connect({ service: notes() }, options)) },
      stuck,
    },
    undefined,
    { waitMs: 500, client: "v2 legacy" },
  );
  const servers = async () => [...new Set((await agent.names()).flatMap((name) => /^(\w+?)__/.exec(name)?.[1] ?? []))];
  await expect.poll(servers).toEqual(["fine", "stuck"]);
  stuck.listTools = () => opened.then(() => stuck.tools);
  expect(await servers()).toEqual(["fine", "stuck"]);
  await agent.call("fine__get_note");
  expect(await agent.fail("down__get_note")).toMatchObject({
    code: "unavailable",
    message: "down cannot be reached. It has crashed.",
  });
  expect(agent.log).toEqual(["down: Its tools are left out. It has crashed."]);

  const changed = vi.fn();
  agent.sdk.setNotificationHandler("notifications/tools/list_changed", changed);
  gate.abort();
  await vi.waitFor(() => expect(changed).toHaveBeenCalled());
  expect(await servers()).toEqual(["fine", "late", "stuck"]);
});

test.for(["v1", "v2"])("a question and progress pass between a server and a %s host", async (client) => {
  const b = notes();
  const user = () => ({ action: "accept", content: { word: "yes" } });
  const agent = await gateway({ a: notes(), b }, undefined, { client, user });
  expect((await agent.call("b__ask", { about: "Sure?" })).answer.content).toEqual({ word: "yes" });
  const options = { onprogress: () => void setImmediate(() => b.events.emit("release")) };
  const result = await agent.sdk.callTool({ name: "b__wait" }, ...(client === "v1" ? [undefined, options] : [options]));
  expect(result.isError).toBeFalsy();
});

test("a server's new tool is announced", async () => {
  const b = notes();
  const agent = await gateway({ a: notes(), b }, undefined, { client: "v2 legacy" });
  const changed = vi.fn();
  agent.sdk.setNotificationHandler("notifications/tools/list_changed", changed);
  b.tools = b.tools.slice(1);
  b.events.emit("change");
  await vi.waitFor(() => expect(changed).toHaveBeenCalled());
  expect(await agent.names()).not.toContain("b__get_note");
});

test("resources, prompts and completions go to their own server and to no other", async () => {
  const [a, b] = [shelf("a", ["file:///a.md", "file:///both.md"]), shelf("b", ["file:///b.md", "file:///both.md"])];
  const { sdk } = await gateway({ a, b }, OPEN);
  const read = async (uri) => (await sdk.readResource({ uri })).contents[0];
  for (const uri of ["file:///b.md", "b://page/7", "gateway://b/file:///both.md"])
    expect(await read(uri)).toEqual({ uri, text: "b" });
  await expect(read("file:///both.md")).rejects.toThrow("Several servers");
  await expect(read("secret://plans")).rejects.toThrow("Unknown resource");
  expect(a.resources.read).not.toHaveBeenCalled();
  expect((await sdk.listResources()).resources.map(({ uri }) => uri)).toEqual([
    "file:///a.md",
    "gateway://a/file:///both.md",
    "file:///b.md",
    "gateway://b/file:///both.md",
  ]);

  expect((await sdk.listPrompts()).prompts.map(({ name }) => name)).toEqual(["a__greet", "b__greet"]);
  expect((await sdk.getPrompt({ name: "b__greet" })).messages[0].content.text).toBe("b greet");
  const complete = async (ref) => (await sdk.complete({ ref, argument: { name: "id", value: "" } })).completion.values;
  expect(await complete({ type: "ref/prompt", name: "b__greet" })).toEqual(["b greet"]);
  expect(await complete({ type: "ref/resource", uri: "a://page/{id}" })).toEqual(["a a://page/{id}"]);
});

test("a caller with a credential is not lent that of a Hubward server which is not marked as GitHub's", async () => {
  const open = vi.fn((_, options) => connect({ service: hub.service() }, options));
  const agent = await gateway({ hub: { open } }, undefined, { caller: { credential: "the-callers-own" } });
  expect((await agent.fail("hub__get_me")).message).toContain('"github": true');
  expect(JSON.stringify(open.mock.calls.map(([caller]) => caller))).not.toContain("the-callers-own");
});

test("a subscription goes to the resource's server, and its updates come back under the host's URI", async () => {
  const hosts = { a: [], b: [] };
  const watched = (name) => ({
    ...shelf(name, ["file:///both.md"]),
    relay: {
      offers: { logging: false, subscriptions: true },
      attach: (host) => ({
        subscribe: async () => void hosts[name].push(host),
        unsubscribe: async () => {},
        setLogLevel: async () => {},
        rootsChanged() {},
        detach() {},
      }),
    },
  });
  const legacy = (name) => ({
    open: (_, options) => connect({ service: watched(name) }, { ...options, era: "legacy" }),
  });
  const { sdk } = await gateway({ a: legacy("a"), b: legacy("b") }, OPEN, { client: "v2 legacy" });
  const updated = vi.fn();
  sdk.setNotificationHandler("notifications/resources/updated", ({ params }) => updated(params.uri));
  await sdk.subscribeResource({ uri: "gateway://b/file:///both.md" });
  expect(hosts.a).toEqual([]);
  hosts.b.at(-1).notify({ method: "notifications/resources/updated", params: { uri: "file:///both.md" } });
  await vi.waitFor(() => expect(updated).toHaveBeenCalledWith("gateway://b/file:///both.md"));
});
