import { operator, type Records } from "@hubward/proxy/records";
import type { AUDIT } from "../options/audit-tables.ts";
import type { Values } from "../options/table.ts";
import { isAtTerminal, requireYes } from "../records/person.ts";
import { print, printJson } from "../terminal.ts";
import { formatTime } from "./filter.ts";
import { parseTime } from "./time.ts";

export async function prune(
  { pruning }: Records,
  { before: typed, dryRun, yes, force, json }: Values<typeof AUDIT>,
): Promise<void> {
  if (typed === undefined) throw new Error("Say how far to prune, such as --before 90d or --before 2026-03-01.");
  const before = parseTime("--before", typed, "start");
  if (before > Date.now()) throw new Error(`--before must be in the past, and ${formatTime(before)} is not.`);
  const old = (lines: number): string => `${lines} ${lines === 1 ? "line" : "lines"} from before ${formatTime(before)}`;
  const say = (lines: number, sentence: string): void =>
    json ? printJson({ lines, before: formatTime(before), pruned: !dryRun && lines > 0 }) : print(sentence);

  if (dryRun || !yes) {
    const { lines } = await pruning.findOld(before);
    const proposal = `This would remove ${old(lines)}, for good.`;
    if (dryRun || lines === 0) return say(lines, lines > 0 ? proposal : `The log has ${old(0)}.`);
    if (!isAtTerminal()) throw new Error(`${proposal} Add --yes to do it.`);
    await requireYes(`${proposal} \`hubward audit export\` would save them first. Prune?`);
  }
  const lines = await pruning.prune(before, operator(), { force });
  say(lines, `Pruned ${old(lines)}.`);
}
