import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isObject, type JsonSchema } from "@hubward/core/internal";
import { correctRequests, correctSchemas } from "./exceptions.ts";
import { OVERLAY } from "./overlay.ts";

export interface Reference {
  $ref: string;
}

export interface Parameter {
  name: string;
  in: "path" | "query" | "header";
  required?: boolean;
  schema: JsonSchema;
  "x-multi-segment"?: boolean;
}

export interface Payload {
  required?: boolean;
  content?: Record<string, { schema?: JsonSchema }>;
}

export interface Operation {
  parameters?: (Parameter | Reference)[];
  requestBody?: Payload;
  responses: Record<string, Payload | Reference>;
}

export interface Description {
  /** Operations by path template and method in lower case. */
  paths: Record<string, Record<string, Operation>>;
  components: {
    schemas: Record<string, JsonSchema>;
    parameters: Record<string, Parameter>;
    responses: Record<string, Payload>;
  };
}

const PROSE = new Set(["description", "summary", "title", "example", "examples", "externalDocs", "x-github"]);

let loaded: Description | undefined;

/** GitHub's OpenAPI description of api.github.com. */
export function description(): Description {
  if (loaded) return loaded;
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the published file is an OpenAPI 3.0 document
  loaded = JSON.parse(readFileSync(prunedCopy(), "utf8")) as Description;
  correctSchemas(loaded.components.schemas);
  correctRequests(loaded.paths);
  for (const [template, operations] of Object.entries(OVERLAY)) {
    loaded.paths[template] = { ...loaded.paths[template], ...operations };
  }
  return loaded;
}

/** Follows a `$ref` into one table of the description's components. */
export function resolve<Target extends object>(table: Record<string, Target>, item: Target | Reference): Target {
  const target = "$ref" in item ? table[item.$ref.slice(item.$ref.lastIndexOf("/") + 1)] : item;
  if (!target) throw new Error(`The description has no ${JSON.stringify(item)}`);
  return target;
}

/** Every test file loads the description, so its prose, which is most of it, is cut once and the rest kept on disk. */
function prunedCopy(): string {
  const manifest = createRequire(import.meta.url).resolve("@octokit/openapi/package.json");
  const version = /"version": "(.+?)"/.exec(readFileSync(manifest, "utf8"))?.[1];
  const copy = fileURLToPath(new URL(`../../node_modules/.cache/openapi-${version}.json`, import.meta.url));
  if (existsSync(copy)) return copy;

  const whole: unknown = JSON.parse(readFileSync(join(dirname(manifest), "generated/api.github.com.json"), "utf8"));
  mkdirSync(dirname(copy), { recursive: true });
  // Test files run side by side, and none may see half a copy.
  writeFileSync(`${copy}.${process.pid}`, JSON.stringify(withoutProse(whole)));
  renameSync(`${copy}.${process.pid}`, copy);
  return copy;
}

function withoutProse(value: unknown, keysAreNames = false): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutProse(item));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => keysAreNames || !PROSE.has(key))
      .map(([key, member]) => [
        key,
        withoutProse(member, !keysAreNames && (key === "properties" || key === "schemas")),
      ]),
  );
}
