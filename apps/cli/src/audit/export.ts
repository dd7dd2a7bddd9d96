import { pipeline } from "node:stream/promises";
import { codeOf } from "@hubward/core/internal";
import type { Records } from "@hubward/proxy/records";
import { CSV_HEADER, csvRow } from "../records/csv.ts";
import { harmless } from "../terminal.ts";

export function exportLog({ activity, audit }: Records, format: "jsonl" | "csv" | undefined): Promise<void> {
  return write(format === "csv" ? csv(activity) : jsonLines(audit));
}

async function* jsonLines(audit: Records["audit"]): AsyncGenerator<string> {
  for await (const text of audit.texts()) yield `${text}\n`;
}

async function* csv(activity: Records["activity"]): AsyncGenerator<string> {
  yield CSV_HEADER;
  for await (const one of activity.lines()) yield csvRow(one.line, one.activity);
}

async function write(texts: AsyncIterable<string>): Promise<void> {
  async function* shown(): AsyncGenerator<string> {
    for await (const text of texts) yield process.stdout.isTTY ? harmless(text) : text;
  }
  try {
    await pipeline(shown, process.stdout, { end: false });
  } catch (error) {
    if (codeOf(error) !== "EPIPE") throw error;
  }
}
