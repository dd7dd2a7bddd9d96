import { Failure } from "@hubward/core/internal";
import { specTypeSchemas } from "@modelcontextprotocol/server";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test } from "vitest";
import { connectTo, SDKS } from "../test/clients.ts";
import { toy } from "../test/toy.ts";

const NOTE = { uri: "skill://toy/note/SKILL.md", name: "note" };
const SKILL = { uri: NOTE.uri, frontmatter: { name: "note", description: "Take a note." }, resources: "dynamic" };
const TEMPLATE = { uriTemplate: "toy://{code}", name: "failing" };

const library = {
  listCache: { ttlMs: 5, cacheScope: "public" },
  resources: {
    list: () => [NOTE],
    templates: () => [TEMPLATE],
    read({ uri }) {
      if (uri.startsWith("toy://")) throw new Failure(uri.slice(6), "It failed.", { hint: "Try later." });
      return uri === NOTE.uri ? { contents: [{ uri, text: "Hello" }], ttlMs: 7 } : undefined;
    },
  },
  prompts: {
    list: () => [{ name: "greet" }],
    get: ({ name, arguments: { who } }) =>
      name === "greet" ? { messages: [{ role: "user", content: { type: "text", text: `Hi ${who}` } }] } : undefined,
  },
  complete: ({ ref, argument, known }) =>
    ref.uri === TEMPLATE.uriTemplate ? { values: Array(Number(known.count)).fill(argument.value) } : undefined,
  skills: {
    list: () => [SKILL],
    get: (uri) => (uri === SKILL.uri ? SKILL : undefined),
    readDirectory: (uri) => (uri === "skill://toy/note" ? [NOTE] : undefined),
  },
};

describe.each(["stdio", "HTTP"])("over %s", (transport) => {
  describe.each(SDKS)("SDK %s", (sdk) => {
    const open = () => connectTo({ ...toy(), ...library }, sdk, transport);
    const hints = (ttlMs, cacheScope) => (sdk === "2 modern" ? [ttlMs, cacheScope] : [undefined, undefined]);
    const hintsOf = ({ ttlMs, cacheScope }) => [ttlMs, cacheScope];

    test("a service with only tools declares nothing else", async () => {
      const client = await connectTo(toy(), sdk, transport);
      expect(client.getServerCapabilities()).toEqual({ tools: {} });
    });

    test("lists and reads resources, with cache hints only in the modern era", async () => {
      const client = await open();
      const [list, read] = [await client.listResources(), await client.readResource({ uri: NOTE.uri })];
      expect([list.resources, hintsOf(list)]).toEqual([[NOTE], hints(5, "public")]);
      expect([read.contents, hintsOf(read)]).toEqual([[{ uri: NOTE.uri, text: "Hello" }], hints(7, "private")]);
      expect((await client.listResourceTemplates()).resourceTemplates).toEqual([TEMPLATE]);
    });

    test("gets protocol errors for what is missing or fails", async () => {
      const client = await open();
      const errorOf = (uri) => client.readResource({ uri }).catch(({ code, data }) => [code, data]);
      expect(await errorOf("other://x")).toEqual([-32602, { uri: "other://x" }]);
      expect(await errorOf("toy://not_found")).toEqual([-32602, { uri: "toy://not_found" }]);
      expect(await errorOf("toy://rate_limited")).toEqual([-32603, { code: "rate_limited", hint: "Try later." }]);
      await expect(client.getPrompt({ name: "nope" })).rejects.toMatchObject({ code: -32602 });
    });

    test("lists and gets prompts", async () => {
      const client = await open();
      expect((await client.listPrompts()).prompts).toEqual([{ name: "greet" }]);
      const { messages } = await client.getPrompt({ name: "greet", arguments: { who: "you" } });
      expect(messages[0].content.text).toBe("Hi you");
    });

    test("gets at most 100 completions", async () => {
      const client = await open();
      const complete = (count, uri = TEMPLATE.uriTemplate) =>
        client.complete({
          ref: { type: "ref/resource", uri },
          argument: { name: "code", value: "a" },
          context: { arguments: { count } },
        });
      expect((await complete("2")).completion).toEqual({ values: ["a", "a"] });
      expect((await complete("101")).completion).toEqual({ values: Array(100).fill("a"), hasMore: true });
      await expect(complete("1", "other://{x}")).rejects.toMatchObject({ code: -32602 });
    });

    test("speaks the skills extension", async () => {
      const client = await open();
      const send = (method, params?) =>
        client.request({ method, params }, sdk === "1" ? ResultSchema : specTypeSchemas.Result);
      expect(client.getServerCapabilities().extensions).toEqual({
        "io.modelcontextprotocol/skills": { directoryRead: true },
      });
      const list = await send("skills/list");
      expect([list.skills, hintsOf(list)]).toEqual([[SKILL], hints(5, "public")]);
      expect((await send("skills/get", { uri: SKILL.uri })).skill).toEqual(SKILL);
      expect((await send("resources/directory/read", { uri: "skill://toy/note" })).resources).toEqual([NOTE]);
      for (const method of ["skills/get", "resources/directory/read"]) {
        await expect(send(method, { uri: "skill://toy/other" })).rejects.toMatchObject({ code: -32602 });
        await expect(send(method, {})).rejects.toMatchObject({ code: -32602 });
      }
    });
  });
});
