import { carryOut, type Context, locateSteps, type Report, withEntries } from "@hubward/changes/sets";
import { Failure, isObject, type JsonObject, parseJson, sizeOf, truncate } from "@hubward/core/internal";
import { Calls } from "./calls.ts";
import { execute } from "./execute.ts";
import { LIMITS, type ScriptError } from "./protocol.ts";

const MAX_WARNINGS = 5;
const MAX_WARNING_CHARACTERS = 300;
/** For the names of members, and a hint. */
const ENVELOPE_BYTES = 100;
/** What a preview needs to say anything. */
const LEAST_PREVIEW_BYTES = 800;

/** What QuickJS says at a limit, and what a caller needs to hear. */
const AT_A_LIMIT: [RegExp, string][] = [
  [
    /^(?:InternalError: )?(?:out of memory|string too long)$/,
    `A script may use ${LIMITS.memoryBytes / 2 ** 20} MiB of memory.`,
  ],
  [
    /^(?:\w+Error: )?(?:stack overflow|Maximum call stack size exceeded)$/,
    "It nests calls or data deeper than the stack allows.",
  ],
];
const NOT_THERE =
  /'?\b(?:fetch|require|process|setTimeout|URL|Buffer|Intl|atob|btoa|structuredClone)\b'? is not defined/;

/** Runs a script, and proposes the writes that it has called as one change set. */
export async function runScript(given: Context, source: string): Promise<Report> {
  // A question would end this call, and the script with it.
  const context = { ...given, request: { ...given.request, canAsk: false, canOpenUrl: false, answer: undefined } };
  const { keeper, request, maxResultBytes } = context;
  await context.rule?.admit({ script: source });
  await context.rule?.count();
  const canWrite = (await keeper.findOffer("apply_changes", request)) !== undefined;
  const offered = (await keeper.listTools(request)).filter(
    ({ composed, effect }) => !composed && (canWrite || effect === "read"),
  );
  const calls = new Calls(context, new Map(offered.map((tool) => [tool.name, tool])));
  const ending = await execute({
    caller: keeper.owner().caller,
    source,
    tools: offered.map(({ name }) => name),
    maxResultCharacters: maxResultBytes,
    signal: request.signal,
    answer: (call, signal) => calls.answer(call, signal),
  });
  const logs = fitLines(ending.logs, maxResultBytes / 4);
  if ("error" in ending) throw scriptFailed(ending.error, logs, maxResultBytes);

  const warnings = [
    ...(ending.result === undefined && calls.steps.length === 0 && !logs
      ? ["The script returned nothing. End it with `return`."]
      : []),
    ...ending.unread.map(
      (tool) => `${tool} had more pages, which the script did not read. \`items\` reads all of them.`,
    ),
    ...[...calls.warnings].slice(0, MAX_WARNINGS).map((warning) => warning.slice(0, MAX_WARNING_CHARACTERS)),
  ];
  const value = {
    result: parseJson(ending.result ?? "null") ?? null,
    logs,
    warnings: fitLines(warnings, maxResultBytes / 4),
  };
  const room = maxResultBytes - sizeOf(value) - ENVELOPE_BYTES;
  if (room < (calls.steps.length > 0 ? LEAST_PREVIEW_BYTES : 0)) {
    const error = {
      message: `Its answer does not fit in ${maxResultBytes} bytes.`,
      hint: "Return less: counts, or only the members that are needed.",
    };
    throw scriptFailed(error, undefined, maxResultBytes);
  }
  return {
    value: {
      ...value,
      ...(calls.steps.length > 0 && (await propose({ ...context, maxResultBytes: room }, calls, given.request.canAsk))),
    },
  };
}

async function propose(context: Context, { steps }: Calls, canAsk: boolean): Promise<JsonObject> {
  try {
    const dryRun = { ...context, rule: undefined, confirm: false, reportProgress() {} };
    const answer = await carryOut(dryRun, {
      tool: "apply_changes",
      steps: withEntries(await locateSteps(context, steps)),
    });
    if ("ask" in answer) throw new Error("A question was put to a client that cannot ask.");
    const { change_set, preview, hint } = answer.value;
    if (!isObject(preview))
      return {
        change_set,
        hint: `The same writes have been applied before, or begun. ${typeof hint === "string" ? hint : ""}`.trim(),
      };
    return {
      change_set,
      preview,
      hint: canAsk ? "Nothing was written. Give `change_set` to apply_changes, which asks the user." : hint,
    };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const line = steps[Number.parseInt(String(error.details.step)) - 1]?.line;
    throw new Failure(error.code, error.message, { hint: error.hint, details: { ...error.details, line } });
  }
}

function scriptFailed(
  { message, code, hint, line }: ScriptError,
  logs: string[] | undefined,
  maxBytes: number,
): Failure {
  const [, limit] = AT_A_LIMIT.find(([words]) => words.test(message)) ?? [];
  const usual = NOT_THERE.test(message)
    ? "A script has only JavaScript itself, `tools`, `items` and `console.log`."
    : "Mend the script and run it again. Nothing was written.";
  const cut = (text: string): string => truncate(text, maxBytes / 16);
  return new Failure("script_failed", `${line === undefined ? "" : `Line ${line}: `}${cut(limit ?? message)}`, {
    hint: cut(hint ?? usual),
    details: { line, cause: code?.slice(0, 64), logs },
  });
}

/** The first lines that fit, or nothing in place of an empty list. */
function fitLines(lines: string[], maxBytes: number): string[] | undefined {
  let room = maxBytes;
  const kept = lines.filter((line) => (room -= sizeOf(line) + 1) > 0);
  if (kept.length < lines.length) kept.push("(More is left out.)");
  return kept.length > 0 ? kept : undefined;
}
