import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { catalogue, toWire } from "@hubward/core";
import { SkillsClient } from "@modelcontextprotocol/client/ext/skills";
import { ResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
const FOLDER = new URL("../../../../skills/", import.meta.url);

function parts(text) {
  const [, head, body] = /^---\n(.*?)\n---\n(.*)$/s.exec(text);
  const listed = /## Available Tools\n\n(.*?)(?:\n\n|\n$)/s.exec(body)[1].match(/(?<=^- `)\w+/gm);
  return { frontmatter: parse(head), body, listed, quoted: [...body.matchAll(/`([^`]+)`/g)].map(([, word]) => word) };
}

const sources = readdirSync(FOLDER).map((name) => ({
  name,
  ...parts(readFileSync(new URL(`${name}/SKILL.md`, FOLDER), "utf8")),
}));

/** Codes and members of errors, which no schema describes. */
const OF_ERRORS = ["near_paths", "not_found", "forbidden", "outcome_unknown"];

test("there are 29 skills, and every tool is in one or is exempt for a reason", () => {
  expect(sources).toHaveLength(29);
  const named = new Set(sources.flatMap(({ listed }) => listed));
  const exempt = [...catalogue.values()].flatMap(({ name, inNoSkill }) => (inNoSkill ? name : []));
  expect([...catalogue.keys()].filter((name) => !named.has(name))).toEqual(exempt);
});

test.for(sources)(
  "$name names only tools that exist, and only their arguments, values and members",
  ({ frontmatter, body, listed, quoted }) => {
    expect(listed).toEqual(frontmatter["allowed-tools"]);
    expect(listed.filter((name) => !catalogue.has(name))).toEqual([]);
    expect(frontmatter.description).toMatch(/\. Use /);
    const schemas = JSON.stringify(listed.map((name) => toWire(catalogue.get(name))));
    expect(quoted.filter((word) => !schemas.includes(`"${word}"`) && !OF_ERRORS.includes(word))).toEqual([]);
    // The server cuts a skill line by line.
    expect(body.split("\n").filter((line) => !/^(?:$|#|- )/.test(line))).toEqual([]);
  },
);

describe.each(["v1", "v2"])("through SDK %s", (client) => {
  test.for([{ toolsets: ["default"] }, { toolsets: ["all"], readOnly: true }, { toolsets: [], tools: ["get_gist"] }])(
    "with %j, skills are cut to the tools on offer",
    async (selection) => {
      const { sdk, tools } = await hub.connect({ client, ...selection });
      const isOffered = (tool) => tools.some(({ name }) => name === tool);
      const expected = sources
        .map(({ name, listed }) => [name, listed.filter(isOffered)])
        .filter(([, listed]) => listed.length > 0);
      const [{ skills }, { resources }] = [
        await sdk.request({ method: "skills/list" }, ResultSchema),
        await sdk.listResources(),
      ];
      expect(skills.map(({ frontmatter }) => [frontmatter.name, frontmatter["allowed-tools"]])).toEqual(expected);
      expect(resources.map(({ uri }) => uri)).toEqual(
        expected.map(([name]) => `skill://github/${String(name)}/SKILL.md`),
      );

      for (const { uri, frontmatter, resources: files } of skills) {
        const [{ text, mimeType }] = (await sdk.readResource({ uri })).contents;
        const served = parts(text);
        expect([served.frontmatter, served.listed, mimeType]).toEqual([
          frontmatter,
          frontmatter["allowed-tools"],
          "text/markdown",
        ]);
        expect(served.quoted.filter((word) => catalogue.has(word) && !isOffered(word))).toEqual([]);
        expect(served.body).not.toMatch(/^## .*\n+(?:#|(?![^]))/m);
        expect(files).toEqual([
          { uri, size: Buffer.byteLength(text), digest: `sha256:${createHash("sha256").update(text).digest("hex")}` },
        ]);
      }
    },
  );
});

test("the SDK's own skills client accepts them, and read_resource gives the same text", async () => {
  const uri = "skill://github/debug-ci/SKILL.md";
  const client = new SkillsClient(hub.sdk);
  expect((await client.list()).skills).toHaveLength(29);
  const { text, verified } = await client.read((await client.get(uri)).skill);
  expect(verified).toBe(true);
  expect(parts(text).body).toBe(sources.find(({ name }) => name === "debug-ci").body);
  expect(await hub.call("read_resource", { uri })).toEqual({ kind: "skill", content: text });
  const directory = await hub.sdk.request(
    { method: "resources/directory/read", params: { uri: "skill://github/debug-ci" } },
    ResultSchema,
  );
  expect(directory.resources).toMatchObject([{ uri, name: "SKILL.md" }]);
});

test("a skill without tools on offer cannot be read by any route", async () => {
  const [agent, uri] = [await hub.connect({ toolsets: ["context"] }), "skill://github/share-snippet/SKILL.md"];
  await expect(agent.sdk.readResource({ uri })).rejects.toMatchObject({ code: -32602 });
  await expect(agent.sdk.request({ method: "skills/get", params: { uri } }, ResultSchema)).rejects.toMatchObject({
    code: -32602,
  });
  expect(await agent.fail("read_resource", { uri })).toMatchObject({
    code: "not_found",
    hint: expect.stringContaining("get-context"),
  });
});

test("--discovery=skills lists every toolset, unless some are named", async () => {
  const toolsWith = (toolsets) => hub.service({ discovery: "skills", toolsets }).listTools();
  expect(await toolsWith(undefined)).toHaveLength(hub.tools.length);
  expect(await toolsWith(["gists"])).toHaveLength(5);
});
