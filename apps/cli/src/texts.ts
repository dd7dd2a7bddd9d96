import { existsSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { JsonSchema } from "@hubward/core/internal";
import { textsInForce } from "@hubward/server/internal";
import type { Log } from "./log.ts";

type Texts = Record<string, string>;

const FILE = "github-mcp-server-config.json";
const PREFIX = "GITHUB_MCP_";
const FLAT: JsonSchema = { type: "object", additionalProperties: { type: ["string", "null"] } };

/** The operator's own wording: the file in the working directory, and over it the variables. */
export async function loadTexts(
  log: Log,
  { exports, env = process.env }: { exports?: boolean; env?: NodeJS.ProcessEnv },
): Promise<Texts> {
  const file = resolve(FILE);
  const saved = existsSync(file) ? await read(file, log, Boolean(exports)) : {};
  const variables = Object.entries(env).flatMap(([name, value]): [string, string][] =>
    name.startsWith(PREFIX) && value ? [[name.slice(PREFIX.length), value]] : [],
  );
  const texts = { ...saved, ...Object.fromEntries(variables) };
  if (exports) writeFileSync(file, `${JSON.stringify({ ...saved, ...textsInForce(texts) }, undefined, 2)}\n`);
  return texts;
}

async function read(file: string, log: Log, toOverwrite: boolean): Promise<Texts> {
  const { readDocument } = await import("@hubward/core/formats");
  try {
    const { value } = await readDocument<Record<string, string | null>>(file, FLAT);
    // The working directory may be someone else's checkout, and these words go to the model.
    log.write(`Using the tool descriptions in ${file}.`);
    return Object.fromEntries(
      Object.entries(value).map(([key, text]) => [key.trim().toUpperCase(), text?.trim() ?? ""]),
    );
  } catch (error) {
    if (toOverwrite || !(error instanceof Error)) throw error;
    // The official server carries on too.
    log.write(`${error.message}\nThe file is ignored.`);
    return {};
  }
}
