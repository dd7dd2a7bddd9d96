import { loadCases } from "@hubward/eval";
import {
  BUILT_IN_SUITES,
  compare,
  listTools,
  readResult,
  textComparison,
  textReport,
  writeComparison,
  writeReports,
} from "@hubward/eval/internal";
import { unknownAction } from "../actions.ts";
import { runCases, serverCommand, setStatus, withFiles } from "../eval/run.ts";
import { EVAL } from "../options/eval-tables.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";

const ACTIONS = new Map([
  ["run", { operands: [], act: runCases }],
  ["list", { operands: [], act: list }],
  ["tools", { operands: [], act: exportTools }],
  ["report", { operands: ["RUN"], act: report }],
  ["compare", { operands: ["A", "B"], act: compareRuns }],
]);

export async function run(invocation: Invocation): Promise<void> {
  const [name = "", ...operands] = invocation.operands;
  const action = ACTIONS.get(name);
  if (!action) throw unknownAction(name, [...ACTIONS.keys()]);
  if (operands.length !== action.operands.length) {
    throw new Error(`Usage: hubward eval ${[name, ...action.operands].join(" ")} [options]`);
  }
  await action.act({ ...invocation, operands });
}

async function list({ options }: Invocation): Promise<void> {
  const { suite = BUILT_IN_SUITES, case: wanted, json } = options(EVAL);
  const cases = await loadCases(suite, wanted);
  if (json) return printJson(cases);
  const width = Math.max(...cases.map(({ suite, id }) => `${suite}/${id}`.length));
  print(cases.map(({ suite, id, category }) => `${`${suite}/${id}`.padEnd(width)}  ${category}`).join("\n"));
}

/** As OpenAI function definitions; with `--suite` or `--case`, the tools that the first such case is offered. */
async function exportTools({ options, wrapped }: Invocation): Promise<void> {
  const { suite, case: wanted } = options(EVAL);
  const [selection] = suite || wanted ? await loadCases(suite ?? BUILT_IN_SUITES, wanted) : [];
  const tools = await listTools(serverCommand(wrapped), selection);
  printJson(
    tools.map(({ name, description, inputSchema }) => ({
      type: "function",
      function: { name, description, parameters: inputSchema },
    })),
  );
}

async function report({ operands: [path = ""], options }: Invocation): Promise<void> {
  const { out, min, json } = options(EVAL);
  const result = await readResult(path);
  const written = out === undefined ? [] : await writeReports(result, out);
  if (json) printJson(result);
  else print(withFiles(textReport(result), written));
  setStatus(result, min);
}

async function compareRuns({ operands: [a = "", b = ""], options }: Invocation): Promise<void> {
  const { out, min, json } = options(EVAL);
  const [before, after] = await Promise.all([readResult(a), readResult(b)]);
  const comparisons = compare(before, after);
  const written = out === undefined ? [] : await writeComparison(before, after, comparisons, out);
  if (json) printJson(comparisons);
  else print(withFiles(comparisons.map(textComparison).join("\n\n"), written));
  setStatus(before, 0, "A: ");
  setStatus(after, min, "B: ");
}
