import { unknownAction } from "../actions.ts";
import { accept } from "../policy/accept.ts";
import { check } from "../policy/check.ts";
import { explain } from "../policy/explain.ts";
import { init } from "../policy/init.ts";
import { type Job, OPTIONS } from "../policy/job.ts";
import { test } from "../policy/test.ts";
import type { Invocation } from "../subcommands.ts";

const ACTIONS = new Map<string, (job: Job) => Promise<void>>(Object.entries({ init, check, explain, test, accept }));

export async function run(invocation: Invocation): Promise<void> {
  const { operands, options, flags, lifetime, wrapped } = invocation;
  const [name = "", operand] = operands;
  // It reads the log alone, and needs neither a policy nor a server.
  if (name === "suggest") return (await import("../policy/suggest.ts")).suggest(invocation);
  const action = ACTIONS.get(name);
  if (!action) throw unknownAction(name, [...ACTIONS.keys(), "suggest"]);
  await action({ operand, values: options(OPTIONS), flags, wrapped, lifetime });
}
