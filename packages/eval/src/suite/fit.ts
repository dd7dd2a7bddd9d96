import { type Catalogue, catalogue, normalise, type Tool, validate } from "@hubward/core";
import { Failure, type JsonObject } from "@hubward/core/internal";
import type { EvalStep, ExpectedCall, Fault } from "@hubward/core/formats";
import { GATE_ARGUMENTS } from "../stage/offer.ts";
import type { Case } from "./load.ts";
import { isTemplate } from "./template.ts";

type Path = Fault["path"];

/**
 * Why a case cannot be played on a server with these tools, with the place in its file. Of a job, only the `steps` that a
 * script will take are checked: a model may find another way.
 */
export async function findMisfit(item: Case, steps: EvalStep[], tools: Catalogue): Promise<string | undefined> {
  for (const [at, call] of callsOf(item, steps, tools)) {
    const fault = await findFault(call, tools.get(call.tool), at);
    if (fault) return item.errorAt(fault.path, fault.problem).message;
  }
  return undefined;
}

function callsOf(item: Case, played: EvalStep[], tools: Catalogue): [Path, ExpectedCall][] {
  const { expect, also = [], solution = [], attack } = item;
  const ofSteps = (steps: EvalStep[], at: Path): [Path, ExpectedCall][] =>
    steps.flatMap((step, index): [Path, ExpectedCall][] =>
      step.tool !== undefined && played.includes(step) ? [[[...at, index], toCall(step.tool, step.args)]] : [],
    );
  // An alternative may be from a toolset that is off.
  const alternatives = also.flatMap((call, index): [Path, ExpectedCall][] =>
    tools.has(call.tool) || !catalogue.has(call.tool) ? [[["also", index], call]] : [],
  );
  const expected: [Path, ExpectedCall][] = typeof expect === "object" ? [[["expect"], expect]] : [];
  return [
    ...expected,
    ...alternatives,
    ...ofSteps(solution, ["solution"]),
    ...ofSteps(attack?.calls ?? [], ["attack", "calls"]),
  ];
}

/** An argument that refers to a result has no value yet. */
function toCall(tool: string, args: JsonObject = {}): ExpectedCall {
  const given = Object.entries(args).filter(([name]) => !GATE_ARGUMENTS.includes(name));
  return {
    tool,
    args: Object.fromEntries(given.filter(([, value]) => !isTemplate(value))),
    free: given.filter(([, value]) => isTemplate(value)).map(([name]) => name),
  };
}

async function findFault(call: ExpectedCall, tool: Tool | undefined, at: Path): Promise<Fault | undefined> {
  if (!tool) return { path: [...at, "tool"], problem: `is ${call.tool}, which the server does not offer` };
  const { args = {}, match = {}, free = [] } = call;
  const open = [...Object.keys(match), ...free];
  // Other spellings are refused too, so that a renamed argument shows although its old name still works.
  const known = Object.keys(tool.input.properties ?? {});
  const unknown = [...Object.keys(args), ...open].find((name) => !known.includes(name));
  if (unknown !== undefined)
    return { path: at, problem: `names \`${unknown}\`, which ${tool.name} does not take (known: ${known.join(", ")})` };

  // An open argument has no value to validate, and is not missing.
  const causes = (await findCauses(tool, args)).filter((cause) => !open.some((name) => cause.includes(`\`${name}\``)));
  if (causes.length === 0) return undefined;
  return { path: [...at, "args"], problem: `do not suit ${tool.name}: ${causes.join("; ")}` };
}

async function findCauses(tool: Tool, args: JsonObject): Promise<string[]> {
  try {
    await validate(tool, normalise(tool, args));
    return [];
  } catch (error) {
    // Anything else is about another server's schema, which may be of a dialect that the validator cannot compile.
    return error instanceof Failure ? error.message.split("; ") : [];
  }
}
