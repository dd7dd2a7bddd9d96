import { reveal } from "@hubward/core/internal";
import { reportApproval, type ReportedApproval, summarise } from "@hubward/proxy/records";
import { stringify } from "yaml";
import { unknownAction } from "../actions.ts";
import { existingRecords } from "../records/open.ts";
import { isAtTerminal, requireYes } from "../records/person.ts";
import { APPROVALS } from "../options/record-tables.ts";
import { LINK, table, toSecond } from "../records/text.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";

const ACTIONS = ["list", "show", "approve", "deny"];

export async function run({ operands: [action = "list", id], options, lifetime }: Invocation): Promise<void> {
  const { store, all, reason, reviewerKey, json } = options(APPROVALS);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  const { approvals, keys } = await existingRecords(store, lifetime);

  if (action === "list") {
    const listed = (await approvals.list()).filter(({ state }) => all || state === "pending").map(reportApproval);
    return json ? printJson(listed) : print(list(listed));
  }
  if (id === undefined) throw new Error(`Say which: hubward approvals ${action} ID.`);
  if (action === "show") {
    const approval = reportApproval(await approvals.require(id));
    return json ? printJson(approval) : print(show(approval));
  }
  const verdict = action === "approve" ? "approved" : "denied";
  const reviewer = await (verdict === "approved"
    ? keys.approver(reviewerKey, { atTerminal: isAtTerminal() })
    : keys.reviewer(reviewerKey));
  if (verdict === "approved" && !reviewerKey) {
    const approval = reportApproval(await approvals.require(id));
    if (approval.state !== "pending")
      throw new Error(`Approval ${id} is already ${approval.state}. ${approval.explanation}`);
    await requireYes(`${show(approval)}\nYou are about to approve this call of ${reveal(approval.tool)}.`);
  }
  const decided = reportApproval(await approvals.decide(id, verdict, reviewer, reason));
  if (json) printJson(decided);
  else print(verdict === "approved" ? `Approved ${id}. ${decided.explanation}` : `Denied ${id}.`);
}

function list(approvals: ReportedApproval[]): string {
  if (approvals.length === 0) return "No call is waiting for review.";
  const hasEnded = approvals.some(({ state }) => state !== "pending");
  return table(
    ["ID", "STATE", "ASKED", "CALLER", "TOOL", "TARGET", "CALL", ...(hasEnded ? ["REASON", LINK] : [])],
    approvals.map((one) => [
      one.id,
      one.result,
      toSecond(one.created_at),
      one.caller,
      one.tool,
      one.place,
      summarise(one.preview, one.arguments),
      ...(hasEnded ? [one.explanation, one.link] : []),
    ]),
  );
}

/** In YAML only our own keys start at the margin, so an agent's text cannot pass for one. */
function show(approval: ReportedApproval): string {
  const { id, state, result, explanation, link, pins, preview, arguments: args, ...rest } = approval;
  const { digest: _digest, place: _place, cause: _cause, outcome: _outcome, ...facts } = rest;
  const ending = state !== "pending" && { result, explanation, link };
  const shown = { id, state, ...ending, ...facts, pins, preview, arguments: args };
  return reveal(stringify(shown, { lineWidth: 0, blockQuote: "literal" }));
}
