import { reveal } from "@hubward/core/internal";
import { withDependants } from "@hubward/core/outline";
import { describeTally, outlineText, type ReportedApproval, summarise } from "@hubward/proxy/records";
import { stringify } from "yaml";
import { unknownAction } from "../actions.ts";
import { existingRecords } from "../records/open.ts";
import { requireYes } from "../records/person.ts";
import { queueAtGateway, queueInStore } from "../records/queue.ts";
import { APPROVALS } from "../options/record-tables.ts";
import { LINK, table, toSecond } from "../records/text.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";

const ACTIONS = ["list", "show", "approve", "deny"];

export async function run({ operands: [action = "list", id], options, lifetime }: Invocation): Promise<void> {
  const { store, url, all = false, reason, strike, reviewerKey, json } = options(APPROVALS);
  if (!ACTIONS.includes(action)) throw unknownAction(action, ACTIONS);
  if (strike && action !== "approve") throw new Error("--strike goes with `approve`.");
  const queue = url
    ? queueAtGateway(url, reviewerKey)
    : queueInStore(await existingRecords(store, lifetime), reviewerKey);

  if (action === "list") {
    const listed = await queue.list({ all });
    return json ? printJson(listed) : print(list(listed));
  }
  if (id === undefined) throw new Error(`Say which: hubward approvals ${action} ID.`);
  if (action === "show") {
    const approval = await queue.require(id);
    return json ? printJson(approval) : print(show(approval));
  }
  const decide = await queue.prepare(action === "approve" ? "approved" : "denied");
  const approval = await queue.require(id);
  const struck = strike ? findSteps(approval, strike) : [];
  if (action === "approve" && !reviewerKey) await confirm(approval, struck);
  const decided = await decide(id, reason, struck);
  if (json) return printJson(decided);
  if (action === "deny") return print(`Denied ${id}.`);
  const leftOut = struck.length > 0 ? ` Left out: ${nameSteps(decided, Object.keys(decided.left_out ?? {}))}.` : "";
  const tally = describeTally(decided.approvals);
  print(reveal(`${tally ? `${id} is still waiting. ${tally}` : `Approved ${id}. ${decided.explanation}`}${leftOut}`));
}

async function confirm(approval: ReportedApproval, struck: string[]): Promise<void> {
  const { id, state, explanation, steps, tool } = approval;
  if (state !== "pending") throw new Error(`Approval ${id} is already ${state}. ${explanation}`);
  const what = steps ? "this change set" : `this call of ${reveal(tool)}`;
  const without = struck.length > 0 ? `, without ${nameSteps(approval, withDependants(steps ?? [], struck))}` : "";
  await requireYes(`${show(approval)}\nYou are about to approve ${what}${without}.`);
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
  const hasTally = approvals.some((one) => one.approvals.awaiting !== undefined);
  return table(
    [
      "ID",
      "STATE",
      "ASKED",
      "CALLER",
      "TOOL",
      "TARGET",
      "CALL",
      ...(hasTally ? ["APPROVED BY", "NEEDS"] : []),
      ...(hasEnded ? ["REASON", LINK] : []),
    ],
    approvals.map((one) => [
      one.id,
      one.result,
      toSecond(one.created_at),
      one.caller,
      one.tool,
      one.place,
      summarise(one.preview, one.arguments),
      ...(hasTally ? [one.approvals.given.map(({ by }) => by).join(", "), one.approvals.awaiting] : []),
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
