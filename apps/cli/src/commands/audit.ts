import { unknownAction } from "../actions.ts";
import { exportLog } from "../audit/export.ts";
import { toFilter } from "../audit/filter.ts";
import { changes, list } from "../audit/list.ts";
import { prune } from "../audit/prune.ts";
import { report, verifyFile, verifyLog } from "../audit/verify.ts";
import { AUDIT, LOG_FILTERS } from "../options/audit-tables.ts";
import { existingRecords } from "../records/open.ts";
import type { Invocation } from "../subcommands.ts";

const ACTIONS = ["list", "changes", "export", "verify", "prune"];

export async function run({ operands: [action = "list", file], options, lifetime }: Invocation): Promise<void> {
  const [values, filters] = [options(AUDIT), options(LOG_FILTERS)];
  const { store, json, format, anchor, before } = values;
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  const isFiltered = Object.keys(filters).length > 0;
  // Passed over, these would seem to have checked or saved something.
  if (anchor !== undefined && action !== "verify") throw new Error("--anchor is for `hubward audit verify`.");
  if (format !== undefined && action !== "export") throw new Error("--format is for `hubward audit export`.");
  if (action === "verify" && (isFiltered || before)) throw new Error("Only the whole log can be verified.");
  if (file !== undefined) {
    if (action === "verify") return report(await verifyFile(file, anchor), json);
    if (action === "prune") throw new Error(`Give the time as --before ${file}`);
    throw new Error(`Only verify takes a file. To save this output, end the command with > ${file}`);
  }
  if (action === "export" && (isFiltered || before))
    throw new Error("An export is the whole log. For a part of it, use `hubward audit list --json`.");
  if (action === "prune" && (isFiltered || values.limit))
    throw new Error("Pruning removes every line from before the time of --before, and takes no filter or limit.");

  const records = await existingRecords(store, lifetime);
  if (action === "verify") return report(await verifyLog(records, anchor), json);
  if (action === "export") return exportLog(records, format);
  if (action === "prune") return prune(records, values);
  return (action === "changes" ? changes : list)(records, toFilter(filters, before), values);
}
