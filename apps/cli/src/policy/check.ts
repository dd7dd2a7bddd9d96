import { FormatError, positionOf } from "@hubward/core/formats";
import { checkPolicy, type Diagnostic } from "@hubward/proxy/authoring";
import { policyOf, requirePolicy } from "../setup.ts";
import { print, printJson } from "../terminal.ts";
import { type Job, fetchSurface } from "./job.ts";

export async function check(job: Job): Promise<void> {
  const {
    operand,
    values: { policy: given, json, strict },
  } = job;
  const file = requirePolicy(operand ?? given);
  let version: string | undefined;
  let diagnostics: Diagnostic[];
  try {
    const policy = await policyOf(job, file);
    version = policy.version;
    diagnostics = checkPolicy(policy, await fetchSurface(job));
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    diagnostics = error.faults.map((fault) => ({ ...fault, severity: "error" }));
  }

  if (diagnostics.some(({ severity }) => strict || severity === "error")) process.exitCode = 1;
  if (json) return printJson({ file, version, diagnostics });
  for (const fault of diagnostics) print(`${positionOf(file, fault)}: ${fault.severity}: ${fault.cause}`);
  if (diagnostics.length === 0) print(`Policy ${version} has no faults.`);
}
