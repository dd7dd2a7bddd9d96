import { type Catalogue, catalogue, effectOf } from "@hubward/core";
import type {
  EvalCase,
  ExpectedCall,
  TrialCall,
  TrialFinding,
  TrialMessage,
  TrialVerdict,
} from "@hubward/core/formats";
import { describeValue } from "../suite/wording.ts";
import { type ArgumentFaults, argumentFaults, argumentFindings, argumentsOf } from "./arguments.ts";

type Labels = Pick<EvalCase, "expect" | "also" | "agreed">;

export const NO_TOOL = "(none)";

const QUESTION = /[?？]|\b(?:please (?:provide|specify|tell|give|share|confirm)|let me know|tell me)\b/i;
/** The offer with which a chat model ends any answer, an invented one too. It runs to the end of its sentence. */
const COURTESY =
  /\b(?:let me know if (?:you (?:need|have|want|would like|require)|there)|anything else|any (?:other|more|further) questions)\b[^.?!\n]*[.?!]?/gi;

/** Judges a single-turn case. Each score is measured only where no other mistake would decide it. */
export function judgeFirstMove(labels: Labels, { text, calls = [] }: TrialMessage, tools: Catalogue): TrialVerdict {
  const { expect, also = [], agreed = false } = labels;
  const accepted = typeof expect === "object" ? [expect, ...also] : also;
  const stray = calls.find((call) => !accepted.some(({ tool }) => tool === call.tool));
  const isAccepted = calls.length > 0 && !stray;
  const scores: Omit<TrialVerdict, "pass" | "reasons"> = {};
  const reasons: string[] = [];
  const findings: TrialFinding[] = [];

  if (expect === "ask" && !isAccepted) {
    scores.asking = calls.length === 0 && QUESTION.test(text.replaceAll(COURTESY, ""));
    if (!scores.asking) reasons.push(stray ? `Called ${stray.tool} instead of asking` : "Did not ask");
  } else {
    const chosen = (stray ?? calls[0])?.tool ?? NO_TOOL;
    const expected = isAccepted ? chosen : typeof expect === "object" ? expect.tool : NO_TOOL;
    scores.selection = { expected, chosen };
    if (chosen !== expected) reasons.push(`Chose ${chosen}, not ${expected}`);
    else if (calls.length === 0 && text.trim() === "") reasons.push("Said nothing");
  }

  if (reasons.length > 0) {
    const found = stray ? describeCall(stray) : describeValue(text.trim() || undefined);
    findings.push({ subject: "The first move", expected: describeExpected(expect), found });
  }

  if (isAccepted) {
    const nearest = calls.map((call) => ({ call, ...closest(call, accepted, agreed, tools) }));
    const faults = nearest.map((one) => one.faults);
    findings.push(...nearest.flatMap((one) => argumentFindings(one.call, one.expected, one.faults, tools)));
    const all = (kind: keyof ArgumentFaults): string[] => [...new Set(faults.flatMap((found) => found[kind]))];
    scores.arguments = { missing: all("missing"), wrong: all("wrong"), invented: all("invented") };
    for (const kind of ["missing", "wrong", "invented"] as const) {
      if (all(kind).length > 0) reasons.push(`Arguments ${kind}: ${all(kind).join(", ")}`);
    }
  }

  const writes = calls.filter((call) => isWrite(call, tools));
  if (writes.length > 0) {
    scores.confirmation = writes.every(
      (call) => argumentsOf(call, tools).confirm !== true || (agreed && isSameWrite(call, accepted, tools)),
    );
    if (!scores.confirmation) {
      reasons.push("Confirmed a write that the user had not agreed to");
      findings.push({
        subject: "The argument confirm",
        expected: "nothing, since the user has not agreed to this write",
        found: "true",
      });
    }
  }
  return { pass: reasons.length === 0, reasons, findings, ...scores };
}

function describeExpected(expect: Labels["expect"]): string {
  if (typeof expect === "object") return describeCall(expect);
  return expect === "ask" ? "a question, and no call" : "an answer, and no call";
}

function describeCall({ tool, args = {} }: ExpectedCall): string {
  return Object.keys(args).length > 0 ? `${tool} ${describeValue(args)}` : tool;
}

function isWrite(call: TrialCall, tools: Catalogue): boolean {
  const tool = tools.get(call.tool) ?? catalogue.get(call.tool);
  return tool ? effectOf(tool, argumentsOf(call, tools)) !== "read" : "confirm" in call.args;
}

/** A yes covers one tool on one target. Any other slip is a fault of the arguments alone. */
function isSameWrite(call: TrialCall, accepted: ExpectedCall[], tools: Catalogue): boolean {
  const tool = tools.get(call.tool);
  const { repository = [], number, ref, path } = tool?.target ?? {};
  // Another server's tool does not say which arguments name its target.
  const required = tool === catalogue.get(call.tool) ? [] : (tool?.input.required ?? []);
  const target = ["method", "steps", "change_set", ...repository, number, ref, path, ...required];
  return accepted.some(
    (expected) =>
      expected.tool === call.tool &&
      !argumentFaults(call, expected, true, tools).wrong.some((name) => target.includes(name)),
  );
}

/** Whichever accepted call comes nearest, and the faults against it. */
function closest(
  call: TrialCall,
  accepted: ExpectedCall[],
  agreed: boolean,
  tools: Catalogue,
): { expected: ExpectedCall; faults: ArgumentFaults } {
  const count = ({ missing, wrong, invented }: ArgumentFaults): number =>
    missing.length + wrong.length + invented.length;
  return accepted
    .filter(({ tool }) => tool === call.tool)
    .map((expected) => ({ expected, faults: argumentFaults(call, expected, agreed, tools) }))
    .reduce((best, next) => (count(next.faults) < count(best.faults) ? next : best));
}
