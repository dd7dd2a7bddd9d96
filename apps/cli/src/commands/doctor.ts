import { Examination, type Result } from "../doctor/examination.ts";
import { examine } from "../doctor/examine.ts";
import { DOCTOR, ENTRY, SERVING } from "../options/setup-tables.ts";
import { secretsOf } from "../secrets.ts";
import type { Invocation } from "../subcommands.ts";
import { print, printJson } from "../terminal.ts";
import { version } from "../version.ts";

const DEFAULT_TIMEOUT_MS = 10_000;
const [STATUS_WIDTH, CHECK_WIDTH] = [9, 15];

export async function run({ options, lifetime, wrapped }: Invocation): Promise<void> {
  const { json, timeout, ...values } = options({ ...DOCTOR, ...ENTRY, ...SERVING });
  const checks: Result[] = [];
  if (!json) print(`Hubward ${version} on Node ${process.versions.node}\n\n`);
  const exam = new Examination(timeout || DEFAULT_TIMEOUT_MS, secretsOf(values), (result) => {
    checks.push(result);
    if (!json) print(describe(result));
  });
  await examine(exam, { values, wrapped, lifetime }, values.servers);

  const count = (wanted: Result["status"]): number => checks.filter(({ status }) => status === wanted).length;
  const ok = count("failed") === 0;
  if (!ok) process.exitCode = 1;
  if (json) printJson({ ok, version, node: process.versions.node, checks });
  else print(`\nFailed: ${count("failed")}. Warnings: ${count("warning")}.`);
}

function describe({ status, check, message, fix }: Result): string {
  const text = fix === undefined ? message : `${message}\nFix: ${fix}`;
  const margin = " ".repeat(STATUS_WIDTH + CHECK_WIDTH);
  return status.padEnd(STATUS_WIDTH) + check.padEnd(CHECK_WIDTH) + text.replaceAll("\n", `\n${margin}`);
}
