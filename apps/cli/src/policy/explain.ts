import { localUser, stringifyJson } from "@hubward/core/internal";
import type { Explanation } from "@hubward/proxy/authoring";
import { readArgs } from "../call/args-option.ts";
import { print, printJson } from "../terminal.ts";
import { type Job, rehearse } from "./job.ts";

export async function explain(job: Job): Promise<void> {
  const {
    operand: tool,
    values: { args = "{}", caller = localUser(), groups, json },
  } = job;
  if (tool === undefined) throw new Error("Name the tool: hubward policy explain TOOL --policy FILE --args JSON");
  const rehearsal = await rehearse(job);
  const explanation = rehearsal.explain({ tool, arguments: await readArgs(args), caller, groups });
  if (json) return printJson(explanation);

  const { outcome, reason, effect, read_first, arguments: sent } = explanation;
  const rows = {
    Outcome: outcome,
    Server: explanation.server,
    Rule: ruleIn(explanation, rehearsal.file),
    Why: reason,
    Effect: effect,
    "Read first": read_first?.join("; "),
    Sends: sent && stringifyJson(sent),
  };
  for (const [label, text] of Object.entries(rows)) if (text) print(`${`${label}:`.padEnd(12)}${text}`);
}

export function ruleIn({ rule, line }: Explanation, file: string): string {
  return line === undefined ? "none matches" : `${rule} (${file}:${line})`;
}
