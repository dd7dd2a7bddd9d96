import { open } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { codeOf } from "@hubward/core/internal";
import { type Activity, type Records, RESULTS, type Verification, verifyChain } from "@hubward/proxy/records";
import { unknownAction } from "../actions.ts";
import { CSV_HEADER, csvRow } from "../records/csv.ts";
import { existingRecords } from "../records/open.ts";
import { AUDIT } from "../options/record-tables.ts";
import { LINK, table, toSecond } from "../records/text.ts";
import type { Invocation } from "../subcommands.ts";
import { harmless, print, printJson } from "../terminal.ts";

const ACTIONS = ["list", "export", "verify"];
const HEADINGS = ["LINE", "TIME", "CALLER", "TOOL", "RESULT", "TARGET", "CODE", "RULE", "REVIEWER", "REASON", LINK];

export async function run({ operands: [action = "list", file], options, lifetime }: Invocation): Promise<void> {
  const { store, json, format, anchor, limit = 50, ...filter } = options(AUDIT);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  if (file !== undefined) {
    if (action !== "verify")
      throw new Error(`Only verify takes a file. To save this output, end the command with > ${file}`);
    return report(await verifyChain(linesOf(file), anchor), json);
  }
  const { activity, audit } = await existingRecords(store, lifetime);
  if (action === "verify") return report(await verifyChain(audit.texts(), anchor), json);

  const isFiltered = Object.keys(filter).length > 0;
  if (action === "export") {
    if (isFiltered) throw new Error("An export is the whole log. For a part of it, use `hubward audit list --json`.");
    return write(format === "csv" ? csv(activity) : jsonLines(audit));
  }
  // The dashboard writes these words with a space.
  const result = filter.result?.toLowerCase().replace(/[ -]/, "_");
  if (result && !RESULTS.some((one) => one === result))
    throw new Error(`--result must be one of ${RESULTS.join(", ")}.`);
  const found = (await activity.find({ ...filter, result }, limit)).toReversed();
  if (json) printJson(found);
  else if (found.length === 0) print(isFiltered ? "Nothing in the log matches." : "The log is empty.");
  else print(table(HEADINGS, found.map(row)));
}

function row(activity: Activity): (string | undefined)[] {
  const { number, time, caller, tool, result, place, code, rule, reviewer, explanation, link } = activity;
  return [String(number), toSecond(time), caller, tool, result, place, code, rule, reviewer, explanation, link];
}

function report(verification: Verification, json: boolean | undefined): void {
  if (json) printJson(verification);
  else if (!verification.intact) print(verification.problem);
  else if (verification.lines === 0) print("The log is empty.");
  else
    print(
      `All ${verification.lines} lines are intact. Keep the last hash elsewhere, for --anchor:\n${verification.head}`,
    );
  if (!verification.intact) process.exitCode = 1;
}

async function* linesOf(file: string): AsyncGenerator<string> {
  // Trimming also drops a byte-order mark.
  for await (const line of (await open(file)).readLines()) if (line.trim()) yield line.trim();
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
