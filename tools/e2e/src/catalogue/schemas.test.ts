import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { catalogue, toWire } from "@hubward/core";
import { mapSubschemas } from "@hubward/core/json-schema";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";

const SCHEMAS = new URL("../../../../schemas/", import.meta.url);
const MARKS = [
  "x-tool",
  "x-aliases",
  "x-synonyms",
  "x-spellings",
  "x-slips",
  "x-separator",
  "x-clamped",
  "x-whole-day",
  "x-presumed",
  "x-ignored",
  "x-expects",
  "x-may-be-empty",
  "x-prose",
  "x-harmless",
  "x-verbatim",
  "x-withheld-with",
  "x-private-when",
  "x-author",
  "x-repository",
  "x-methods",
];

function everySubschema(schema) {
  const found = [schema];
  mapSubschemas(schema, (subschema) => (found.push(...everySubschema(subschema)), subschema));
  return found;
}

function memberAt(schema, dottedPath) {
  return dottedPath
    .split(".")
    .reduce((parent, name) => (parent?.additionalProperties ? parent : parent?.properties?.[name]), schema);
}

test("the files are valid JSON Schema 2020-12, with no misspelt keyword, and their references resolve", () => {
  const ajv = new Ajv2020({
    keywords: MARKS,
    validateFormats: false,
    strictTypes: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  const urls = readdirSync(fileURLToPath(SCHEMAS), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => pathToFileURL(`${entry.parentPath}/${entry.name}`))
    .filter(({ href }) => /\/schemas\/(tools|shared)\//.test(href));
  for (const url of urls) {
    const schema = JSON.parse(readFileSync(url, "utf8"));
    expect(schema.$schema, url.href).toBe("https://json-schema.org/draft/2020-12/schema");
    ajv.addSchema(schema, url.href);
  }
  expect(urls.map(({ href }) => ajv.getSchema(href)).filter(Boolean).length).toBeGreaterThan(2 * catalogue.size);
});

describe.for([...catalogue.values()])("$name", (tool) => {
  const { inputSchema, outputSchema } = toWire(tool);

  test("has an input that every host accepts", () => {
    for (const schema of everySubschema(inputSchema)) {
      expect(schema.type).toMatch(/^(object|array|string|integer|number|boolean)$/);
      expect(Object.keys(schema).filter((keyword) => /^(\$|x-|anyOf|oneOf|allOf|not$|if$)/.test(keyword))).toEqual([]);
      if (schema.type === "array") expect(schema.items).toBeDefined();
      if (schema.enum) expect(schema.type).toBe("string");
      expect(Object.keys(schema.properties ?? {})).toEqual(expect.arrayContaining(schema.required ?? []));
    }
    expect(tool.name).toMatch(/^[a-z][a-z_]{2,50}$/);
    expect(tool.description.length).toBeLessThan(600);
  });

  test("has an output that is open, means the same in draft-07, and is not vacuous", () => {
    for (const schema of everySubschema(outputSchema)) {
      expect(
        Object.keys(schema).filter(
          (keyword) => !/^(type|description|properties|required|items|anyOf|enum|additionalProperties)$/.test(keyword),
        ),
      ).toEqual([]);
      expect(schema.additionalProperties).not.toBe(false);
      if (schema !== outputSchema) expect(schema.anyOf, "unions are resolved only at the root").toBeUndefined();
    }
    for (const { type, required = [], properties } of outputSchema.anyOf ?? [outputSchema]) {
      expect(type).toBe("object");
      expect(required).not.toEqual([]);
      expect(Object.keys(properties)).toEqual(expect.arrayContaining(required));
    }
  });

  test("has facts that name what exists", () => {
    const operations = [tool, ...Object.values(tool.methods ?? {})];
    const named = operations.flatMap(({ required, refuses, someOf, exclusive, raises }) => [
      required,
      refuses,
      someOf,
      exclusive,
      Object.keys(raises?.when ?? {}),
    ]);
    const argumentNames = Object.keys(tool.input.properties ?? {});
    expect(argumentNames).toEqual(
      expect.arrayContaining([named, Object.values(tool.target ?? {})].flat(Infinity).filter(Boolean)),
    );
    expect(new Set(argumentNames.map((name) => name.replaceAll("_", "").toLowerCase())).size).toBe(
      argumentNames.length,
    );
    if (tool.input.properties?.owner && tool.input.properties.repo)
      expect(tool.target?.repository).toEqual(["owner", "repo"]);

    for (const method of Object.values(tool.methods ?? { only: {} })) {
      const { effect, settledBy } = { ...tool, ...method };
      expect(effect === "read", "reads and writes are never in one tool").toBe(tool.effect === "read");
      // Each step of a composed tool is settled by its own read.
      if (effect === "read" || tool.composed) continue;
      const [read, readMethod] = settledBy.split(" ");
      expect(catalogue.get(read)?.effect, settledBy).toBe("read");
      expect(Object.keys(catalogue.get(read).methods ?? { undefined })).toContain(String(readMethod));
    }

    const reserved =
      tool.effect === "read"
        ? ["total", "next", "more", "image", "through", "continues", "warnings"]
        : ["written", "reason", "failed", "warnings"];
    expect(
      tool.outputs.flatMap(({ properties }) => Object.keys(properties)).filter((name) => reserved.includes(name)),
    ).toEqual([]);
    for (const schema of tool.outputs.flatMap(everySubschema)) {
      for (const path of [schema["x-author"], schema["x-repository"]].filter(Boolean))
        expect(memberAt(schema, path), path).toBeDefined();
    }
  });
});
