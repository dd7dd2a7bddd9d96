import * as z from "zod";
import { choice, duration, httpUrl, inputFile, type Kind, list, text, wholeNumber } from "./kinds.ts";
import type { Table } from "./table.ts";
import { LISTING } from "./tables.ts";

/** Unlike `list`, it leaves spaces alone, since a path may have them. */
function several(name: string): Kind<string[]> {
  const split = (words: string[]): string[] => words.flatMap((word) => word.split(",").map((item) => item.trim()));
  return { usage: ` <${name}>`, schema: z.pipe(z.transform(split), z.array(z.string().min(1, "given a value"))) };
}

function decimal(max: number): Kind<number> {
  const error = `a number from 0 to ${max}`;
  const number = z
    .string()
    .regex(/^\d*\.?\d+$/, error)
    .transform(Number)
    .refine((value) => value <= max, error);
  return { usage: " <NUMBER>", schema: z.pipe(text("").schema, number) };
}

// prettier-ignore
export const EVAL = {
  suite: { kind: several("SUITE"), help: "A built-in suite, a file or a folder; may be repeated. core by default" },
  case: { kind: list, help: "Only the cases with these ids; * stands for any text" },
  model: { kind: several("MODEL"), conflicts: ["replay"], help: "PROVIDER:MODEL, baseline (the default; no model), or the scripts reference, obedient and idle; may be repeated" },
  systemPrompt: { kind: text("TEXT|@FILE"), conflicts: ["replay"], help: "Replaces the built-in one" },
  maxTurns: { kind: wholeNumber(1), conflicts: ["replay"], help: "The most moves in a job; 20 by default" },
  repeat: { kind: wholeNumber(1, 100), conflicts: ["replay"], help: "Play each case this often, for pass^k" },
  policy: { kind: inputFile, help: "Play each case a second time, through the proxy with this policy" },
  user: { kind: choice("ANSWER", ["accept", "decline", "absent"]), conflicts: ["replay"], help: "accept or decline: what every scripted user answers, whatever the case says; or absent, for a host that cannot ask" },
  replay: { kind: text("RUN"), help: "Judge a saved run's moves again, and call no model" },
  out: { kind: text("DIR"), help: "For the reports, and to resume from; eval-results by default. compare: for comparison.html" },
  min: { kind: decimal(1), help: "Exit with status 1 when a pass rate is under this, such as 0.9" },
  ...LISTING,
} satisfies Table;

// prettier-ignore
export const MODELS = {
  baseUrl: { kind: httpUrl, help: "An OpenAI-compatible endpoint, with its key in $HUBWARD_EVAL_API_KEY; or another address for PROVIDER" },
  temperature: { kind: decimal(2), help: "The provider's own by default" },
  maxOutputTokens: { kind: wholeNumber(1), help: "The most tokens in one move" },
  concurrency: { kind: wholeNumber(1, 64), help: "Cases at a time; 4 by default" },
  requestsPerMinute: { kind: wholeNumber(1), help: "For each model; no limit by default" },
  retries: { kind: wholeNumber(0, 10), help: "After a rate limit or a provider's error; 3 by default" },
  timeout: { kind: duration, help: "For one request; 5m by default" },
} satisfies Table;
