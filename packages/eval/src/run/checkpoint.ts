import { existsSync } from "node:fs";
import { appendFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isObject } from "@hubward/core/internal";
import { checkDocument, evalResultSchema, type Trial } from "@hubward/core/formats";

const VERSION = 1;
const trialSchema = { $defs: evalResultSchema.$defs, $ref: "#/$defs/Trial" };

/** The judged trials of an unfinished run, one to a line, each under a digest of all that decided it. */
export interface Checkpoint {
  /** The trial kept under `key`, if any. Asking makes the key this run's. */
  claim: (key: string) => Trial | undefined;
  add: (key: string, trial: Trial) => Promise<void>;
  /** Removes this run's trials, and leaves those of other runs into the same folder. */
  remove: () => Promise<void>;
}

export async function openCheckpoint(folder: string): Promise<Checkpoint> {
  await mkdir(folder, { recursive: true });
  const file = join(folder, "unfinished.jsonl");
  const kept = await readTrials(file);
  const claimed = new Set<string>();
  let writing = Promise.resolve();
  return {
    claim(key) {
      claimed.add(key);
      return kept.get(key);
    },
    add: (key, trial) => (writing = writing.then(() => appendFile(file, lineOf([key, trial])))),
    async remove() {
      const others = [...(await readTrials(file))].filter(([key]) => !claimed.has(key));
      await (others.length > 0 ? writeFile(file, others.map(lineOf).join("")) : rm(file, { force: true }));
    },
  };
}

/** The newline comes first, so that a line which a crash cut short spoils no other. */
function lineOf([key, trial]: [string, Trial]): string {
  return `\n${JSON.stringify({ version: VERSION, key, trial })}`;
}

async function readTrials(file: string): Promise<Map<string, Trial>> {
  const lines = existsSync(file) ? (await readFile(file, "utf8")).split("\n") : [];
  return new Map((await Promise.all(lines.map(readLine))).flat());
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
