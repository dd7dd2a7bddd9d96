import type { Mark } from "@hubward/proxy/records";
import { unknownAction } from "../actions.ts";
import { MARKS } from "../options/record-tables.ts";
import { existingRecords } from "../records/open.ts";
import { isAtTerminal } from "../records/person.ts";
import { table, toSecond } from "../records/text.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";

const ACTIONS = ["list", "clear"];

interface ReportedMark extends Omit<Mark, "at" | "until"> {
  read_at: string;
  expires_at: string;
}

export async function run({ operands: [action = "list", caller], options, lifetime }: Invocation): Promise<void> {
  const { store, reviewerKey, json } = options(MARKS);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  const { keys, marks } = await existingRecords(store, lifetime);

  if (action === "list") {
    const listed = (await marks.list(caller)).map(report);
    return json ? printJson(listed) : print(list(listed, caller));
  }
  if (caller === undefined) throw new Error("Say whose: hubward marks clear CALLER.");
  // It lets through whatever the caller writes next, so it takes what an approval takes.
  const cleared = await marks.clear(caller, await keys.approver(reviewerKey, { atTerminal: isAtTerminal() }));
  if (cleared.length === 0) throw new Error(`${caller} has no marks. \`hubward marks\` lists everyone's.`);
  return json ? printJson(cleared.map(report)) : print(`Cleared the marks of ${caller}.`);
}

function report({ at, until, ...mark }: Mark): ReportedMark {
  return { ...mark, read_at: new Date(at).toISOString(), expires_at: new Date(until).toISOString() };
}

function list(marks: ReportedMark[], caller: string | undefined): string {
  if (marks.length === 0) return caller === undefined ? "Nobody has any marks." : `${caller} has no marks.`;
  return table(
    ["CALLER", "SERVER", "READ", "LABEL", "AT", "UNTIL"],
    marks.map((one) => [
      one.caller,
      one.server,
      one.target,
      one.label,
      toSecond(one.read_at),
      toSecond(one.expires_at),
    ]),
  );
}
