import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { isObject } from "@hubward/core/internal";
import { jsonIn } from "@hubward/mcp/internal";
import { answerer } from "../call/answer.ts";
import { callToTheEnd } from "../call/long-sets.ts";
import { isUnconfirmed, NOT_WRITTEN, report, statusOf } from "../call/report.ts";
import { APP, OTHER_SERVER, SCRIPT, SERVER } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { findTool, reach } from "../target.ts";
import { harmless, print, printJson, warn } from "../terminal.ts";

export async function run({ operands: [file = ""], options, lifetime }: Invocation): Promise<void> {
  const { json, ...consent } = options(SCRIPT);
  const script = await readScript(file);
  const connection = await reach(options({ ...OTHER_SERVER, ...SERVER, ...APP }), lifetime, {
    tool: "run_script",
    onQuestion: answerer(consent),
  });
  await findTool(connection, "run_script");
  const ran = await connection.callTool("run_script", { script });
  const { result, logs = [], warnings = [], change_set, preview, error } = jsonIn(ran);
  for (const line of [isObject(error) ? error.logs : logs, warnings].flat()) if (typeof line === "string") warn(line);
  if (ran.isError || json) process.exitCode = report(ran, { whole: json });
  else if (typeof result === "string") print(result);
  else if (result !== null) printJson(result);
  if (typeof change_set !== "string") return;

  if (consent.dryRun) {
    if (!json) printPreview(preview);
    process.exitCode = NOT_WRITTEN;
    return;
  }
  const applied = await callToTheEnd(connection, "apply_changes", { change_set, confirm: consent.yes });
  const outcome = jsonIn(applied);
  if (json || !isUnconfirmed(outcome)) process.exitCode = report(applied, { whole: json, yes: consent.yes });
  else {
    printPreview(preview);
    process.exitCode = statusOf(outcome, consent);
  }
}

async function readScript(file: string): Promise<string> {
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file));
  if (!isUtf8(bytes) || bytes.includes(0))
    throw new Error(`${file === "-" ? "The script" : file} is not UTF-8 text. Save it as UTF-8.`);
  return new TextDecoder().decode(bytes);
}

function printPreview(preview: unknown): void {
  if (isObject(preview)) print(harmless(`${String(preview.summary)}\n\n${String(preview.outline)}`));
}
