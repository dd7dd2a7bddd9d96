import { askerFor } from "../call/answer.ts";
import { readArgs } from "../call/args-option.ts";
import { argumentsFrom, refuseShared } from "../call/arguments.ts";
import { consentFor } from "../call/consent.ts";
import { describeTool } from "../call/describe.ts";
import { callToTheEnd } from "../call/long-sets.ts";
import { report } from "../call/report.ts";
import { APP, CALL, OTHER_SERVER, SERVER, SERVER_STORE, STAGE } from "../options/tables.ts";
import type { Invocation } from "../subcommands.ts";
import { findTool, reach } from "../target.ts";
import { print } from "../terminal.ts";

export async function run({ operands: [name = ""], options, lifetime, tool: words }: Invocation): Promise<void> {
  const { args, json, ...consent } = options(CALL);
  const base = args === undefined ? {} : await readArgs(args);
  if (String(base.version).startsWith("hubward-changes/"))
    throw new Error("That is a staged file. Use `hubward changes apply FILE`, which writes it only once.");
  const target = options({ ...OTHER_SERVER, ...SERVER, ...SERVER_STORE, ...STAGE, ...APP });
  const asker = askerFor(consent);
  const connection = await reach(target, lifetime, { tool: name, onQuestion: asker.onQuestion });
  const tool = await findTool(connection, name);
  if (words.help) return print(describeTool(tool));

  refuseShared(tool, words.taken);
  const given = { ...base, ...argumentsFrom(tool, words.flags) };
  const result = await callToTheEnd(connection, name, { ...given, ...consentFor(tool, given, consent) });
  process.exitCode = report(result, { whole: json, yes: consent.yes, refused: asker.hasRefused });
}
