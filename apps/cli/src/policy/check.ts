import { FormatError } from "@hubward/core/formats";
import { checkPolicy, type Diagnostic } from "@hubward/proxy/authoring";
import { print, printJson } from "../terminal.ts";
import { type Job, policyOf, surfaceFor } from "./job.ts";

export async function check(job: Job): Promise<void> {
  const {
    operand,
    values: { policy: given, json, strict },
  } = job;
  const file = operand ?? given;
  let version: string | undefined;
  let diagnostics: Diagnostic[];
  try {
    const policy = await policyOf(job, file);
    version = policy.version;
    diagnostics = checkPolicy(policy, await surfaceFor(job));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    diagnostics = error.faults.map((fault) => ({ ...fault, severity: "error" }));
  }

  if (diagnostics.some(({ severity }) => strict || severity === "error")) process.exitCode = 1;
  if (json) return printJson({ file, version, diagnostics });
  for (const { line, column, severity, cause } of diagnostics)
    print(`${file}${line === undefined ? "" : `:${line}:${column}`}: ${severity}: ${cause}`);
  if (diagnostics.length === 0) print(`Policy ${version} has no faults.`);
}
