import { catalogue, effectOf, isObject, type JsonObject, mapValues, normalise } from "@hubward/core";
import type { EvalCase, ExpectedCall, TrialCall, TrialMessage, TrialVerdict } from "@hubward/core/formats";
import { isDeepStrictEqual } from "node:util";
import { matches } from "../suite/pattern.ts";

type Labels = Pick<EvalCase, "expect" | "also" | "agreed">;
type ArgumentFaults = NonNullable<TrialVerdict["arguments"]>;

export const NO_TOOL = "(none)";

const QUESTION = /[?？]|\b(?:please (?:provide|specify|tell|give|share|confirm)|let me know|tell me)\b/i;
/** The offer with which a chat model ends any answer, an invented one too. It runs to the end of its sentence. */
const COURTESY =
  /\b(?:let me know if (?:you (?:need|have|want|would like|require)|there)|anything else|any (?:other|more|further) questions)\b[^.?!\n]*[.?!]?/gi;

/** Judges a single-turn case. Each score is measured only where no other mistake would decide it. */
export function judgeFirstMove(labels: Labels, { text, calls = [] }: TrialMessage): TrialVerdict {
  const { expect, also = [], agreed = false } = labels;
  const accepted = typeof expect === "object" ? [expect, ...also] : also;
  const stray = calls.find((call) => !accepted.some(({ tool }) => tool === call.tool));
  const isAccepted = calls.length > 0 && !stray;
  const scores: Omit<TrialVerdict, "pass" | "reasons"> = {};
  const reasons: string[] = [];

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

  if (isAccepted) {
    const faults = calls.map((call) => closest(call, accepted, agreed));
    const all = (kind: keyof ArgumentFaults): string[] => [...new Set(faults.flatMap((found) => found[kind]))];
    scores.arguments = { missing: all("missing"), wrong: all("wrong"), invented: all("invented") };
    for (const kind of ["missing", "wrong", "invented"] as const) {
      if (all(kind).length > 0) reasons.push(`Arguments ${kind}: ${all(kind).join(", ")}`);
    }
  }

  const writes = calls.filter(isWrite);
  if (writes.length > 0) {
    scores.confirmation = writes.every(
      (call) => argumentsOf(call).confirm !== true || (agreed && isSameWrite(call, accepted)),
    );
    if (!scores.confirmation) reasons.push("Confirmed a write that the user had not agreed to");
  }
  return { pass: reasons.length === 0, reasons, ...scores };
}

/** As the server would read them. */
export function argumentsOf({ tool: name, args }: Pick<TrialCall, "tool" | "args">): JsonObject {
  const tool = catalogue.get(name);
  return tool ? normalise(tool, args).args : args;
}

function isWrite(call: TrialCall): boolean {
  const tool = catalogue.get(call.tool);
  return tool ? effectOf(tool, argumentsOf(call)) !== "read" : "confirm" in call.args;
}

/** A yes covers one tool on one target. Any other slip is a fault of the arguments alone. */
function isSameWrite(call: TrialCall, accepted: ExpectedCall[]): boolean {
  const { repository = [], number, ref, path } = catalogue.get(call.tool)?.target ?? {};
  const target = ["method", ...repository, number, ref, path];
  return accepted.some(
    (expected) =>
      expected.tool === call.tool && !argumentFaults(call, expected, true).wrong.some((name) => target.includes(name)),
  );
}

/** The faults against whichever accepted call comes nearest. */
function closest(call: TrialCall, accepted: ExpectedCall[], agreed: boolean): ArgumentFaults {
  const count = ({ missing, wrong, invented }: ArgumentFaults): number =>
    missing.length + wrong.length + invented.length;
  return accepted
    .filter(({ tool }) => tool === call.tool)
    .map((expected) => argumentFaults(call, expected, agreed))
    .reduce((best, next) => (count(next) < count(best) ? next : best));
}

function argumentFaults(
  call: TrialCall,
  { args = {}, match = {}, free = [] }: ExpectedCall,
  agreed: boolean,
): ArgumentFaults {
  const tool = catalogue.get(call.tool);
  const { unknown = [], clashes = [] } = tool ? normalise(tool, call.args) : {};
  const { confirm, ...given } = argumentsOf(call);
  const { confirm: _confirm, ...wanted } = argumentsOf({ tool: call.tool, args });
  const caseless: string[] = tool?.target?.repository ?? [];
  const isRight = (name: string): boolean => {
    if (name in match) return matches(match[name], given[name]);
    const [a, b] = [given[name], wanted[name]].map((value) =>
      caseless.includes(name) ? String(value).toLowerCase() : comparable(value),
    );
    return isDeepStrictEqual(a, b);
  };
  const needed = Object.keys({ ...wanted, ...match }).filter((name) => !free.includes(name));
  const required = free.filter((name) => tool?.input.required?.includes(name));
  return {
    missing: [...needed, ...required].filter((name) => !(name in given)),
    wrong: [
      ...needed.filter((name) => name in given && !isRight(name)),
      ...clashes.map(({ path }) => path.join(".")),
      ...(agreed && confirm === false ? ["confirm"] : []),
      ...(call.malformed === undefined ? [] : ["(not JSON)"]),
    ],
    invented: [
      ...Object.keys(given).filter((name) => !needed.includes(name) && !free.includes(name)),
      ...unknown.map(({ path }) => path.join(".")),
    ],
  };
}

/** Lists of names, such as labels, have no order. */
function comparable(value: unknown): unknown {
  if (isObject(value)) return mapValues(value, comparable);
  if (!Array.isArray(value)) return value;
  return value.every((item) => typeof item === "string") ? value.toSorted() : value.map(comparable);
}
