import { readFile } from "node:fs/promises";
import { text } from "node:stream/consumers";
import { isObject } from "@hubward/core/internal";
import { jsonIn } from "@hubward/mcp/internal";
import { answerer } from "../call/answer.ts";
import { NOT_WRITTEN, report } from "../call/report.ts";
import { APP, OTHER_SERVER, SCRIPT, SERVER } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { findTool, reach } from "../target.ts";
import { harmless, print, printJson, warn } from "../terminal.ts";

export async function run({ operands: [file = ""], options, lifetime }: Invocation): Promise<void> {
  const { json, ...consent } = options(SCRIPT);
  const script = file === "-" ? await text(process.stdin) : await readFile(file, "utf8");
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
    if (!json && isObject(preview)) print(harmless(`${String(preview.summary)}\n\n${String(preview.outline)}`));
    process.exitCode = NOT_WRITTEN;
    return;
  }
  const applied = await connection.callTool("apply_changes", { change_set, confirm: consent.yes });
  process.exitCode = report(applied, { whole: json, yes: consent.yes });
}
