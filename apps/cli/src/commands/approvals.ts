import { reveal } from "@hubward/core/internal";
import { withDependants } from "@hubward/core/outline";
import { outlineText, reportApproval, type ReportedApproval, summarise } from "@hubward/proxy/records";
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
  const { store, all, reason, strike, reviewerKey, json } = options(APPROVALS);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  if (strike && action !== "approve") throw new Error("--strike goes with `approve`.");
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
  const approval = reportApproval(await approvals.require(id));
  const struck = strike ? findSteps(approval, strike) : [];
  if (verdict === "approved" && !reviewerKey) {
    if (approval.state !== "pending")
      throw new Error(`Approval ${id} is already ${approval.state}. ${approval.explanation}`);
    const what = approval.steps ? "this change set" : `this call of ${reveal(approval.tool)}`;
    const without =
      struck.length > 0 ? `, without ${nameSteps(approval, withDependants(approval.steps ?? [], struck))}` : "";
    await requireYes(`${show(approval)}\nYou are about to approve ${what}${without}.`);
  }
  const decided = reportApproval(await approvals.decide(id, verdict, reviewer, reason, struck));
  const leftOut = struck.length > 0 ? ` Left out: ${nameSteps(decided, Object.keys(decided.left_out ?? {}))}.` : "";
  if (json) printJson(decided);
  else print(verdict === "approved" ? `Approved ${id}. ${decided.explanation}${leftOut}` : `Denied ${id}.`);
}

/** An outline shows some steps by their number alone, so either names one. */
function findSteps({ id, steps = [] }: ReportedApproval, names: string[]): string[] {
  if (names.length === 0) throw new Error("--strike names no step.");
  return names.map((name) => {
    const [step, other] = steps.filter((one) => one.id === name || String(one.position) === name);
    if (!step) throw new Error(`Approval ${id} has no step ${name}.`);
    if (other) throw new Error(`${name} is one step's id and another's number. Use the dashboard, or deny the set.`);
    return step.id;
  });
}

function nameSteps({ steps = [] }: ReportedApproval, ids: string[]): string {
  const names = steps
    .filter(({ id }) => ids.includes(id))
    .map(({ id, position }) => (id === String(position) ? id : `${position} [${id}]`));
  return `${names.length === 1 ? "step" : "steps"} ${names.join(", ")}`;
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
  const { id, state, result, explanation, link, pins, preview, arguments: args, steps, ...rest } = approval;
  const { digest: _digest, place: _place, cause: _cause, outcome: _outcome, ...facts } = rest;
  const ending = state !== "pending" && { result, explanation, link };
  const call = steps ? { preview, outline: outlineText(steps) } : { pins, preview, arguments: args };
  const shown = { id, state, ...ending, ...facts, ...call };
  return reveal(stringify(shown, { lineWidth: 0, blockQuote: "literal" }));
}
