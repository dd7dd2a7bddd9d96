import { FormatError, positionOf } from "@hubward/core/formats";
import { checkAcross, checkPolicy, type Diagnostic } from "@hubward/proxy/authoring";
import { policyOf, requirePolicy } from "../setup.ts";
import { print, printJson } from "../terminal.ts";
import { type Job, fetchSurface } from "./job.ts";
import { listServers, loadTrials } from "./servers.ts";

interface Checked {
  version: string | undefined;
  diagnostics: Diagnostic[];
}

export async function check(job: Job): Promise<void> {
  const {
    operand,
    values: { policy: given, servers, json, strict },
  } = job;
  const file = requirePolicy(operand ?? given);
  let version: string | undefined;
  let diagnostics: Diagnostic[];
  try {
    ({ version, diagnostics } = await (servers === undefined ? checkOne(job, file) : checkAll(job, file, servers)));
  } catch (error) {
    if (!(error instanceof FormatError) || error.file === servers) throw error;
    diagnostics = error.faults.map((fault) => ({ ...fault, severity: "error" }));
  }

  if (diagnostics.some(({ severity }) => strict || severity === "error")) process.exitCode = 1;
  if (json) return printJson({ file, version, diagnostics });
  for (const fault of diagnostics) print(`${positionOf(file, fault)}: ${fault.severity}: ${fault.cause}`);
  if (diagnostics.length === 0) print(`Policy ${version} has no faults.`);
}

async function checkOne(job: Job, file: string): Promise<Checked> {
  const policy = await policyOf(job, file);
  return { version: policy.version, diagnostics: checkPolicy(policy, await fetchSurface(job)) };
}

async function checkAll(job: Job, file: string, servers: string): Promise<Checked> {
  const listed = await listServers(servers, job);
  const trials = await loadTrials(file, listed, job);
  const unchecked = listed.down.map(({ cause }): Diagnostic => ({ cause, severity: "error" }));
  return { version: trials[0]?.policy.version, diagnostics: [...unchecked, ...checkAcross(trials)] };
}
