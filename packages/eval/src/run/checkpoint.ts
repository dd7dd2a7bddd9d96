import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { isObject } from "@hubward/core";
import { checkDocument, evalResultSchema, type Trial } from "@hubward/core/formats";

const VERSION = 1;
const trialSchema = { $defs: evalResultSchema.$defs, $ref: "#/$defs/Trial" };

/** The judged trials of an unfinished run, one to a line, each under a digest of all that decided it. */
export interface Checkpoint {
  kept: Map<string, Trial>;
  add: (key: string, trial: Trial) => Promise<void>;
  remove: () => Promise<void>;
}

export async function openCheckpoint(folder: string): Promise<Checkpoint> {
  await mkdir(folder, { recursive: true });
  const file = join(folder, "unfinished.jsonl");
  const lines = existsSync(file) ? (await readFile(file, "utf8")).split("\n") : [];
  let writing = Promise.resolve();
  return {
    kept: new Map((await Promise.all(lines.map(readLine))).flat()),
    // The newline comes first, so that a line which a crash cut short spoils no other.
    add: (key, trial) =>
      (writing = writing.then(() => appendFile(file, `\n${JSON.stringify({ version: VERSION, key, trial })}`))),
    remove: () => rm(file, { force: true }),
  };
}

/** The trial of a line that cannot be read is played again. */
async function readLine(line: string): Promise<[string, Trial][]> {
  try {
    const entry: unknown = JSON.parse(line);
    if (!isObject(entry) || entry.version !== VERSION) return [];
    return [[String(entry.key), (await checkDocument<Trial>(entry.trial, trialSchema, "trial")).value]];
  } catch {
    return [];
  }
}
