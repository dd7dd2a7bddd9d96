import { positionOf } from "@hubward/core/formats";
import { checkAcross, checkPolicy, type Diagnostic, type Surface } from "@hubward/proxy/authoring";
import { type Listed, loadTrials } from "../policy/servers.ts";
import { policyOf, requirePolicy, type Setup } from "../setup.ts";
import { failed, type Finding, ok, skipped, warning } from "./finding.ts";

/** Without the server's tools, only the file itself can be judged. */
export async function checkPolicyFile(setup: Setup, surface: Surface | undefined): Promise<Finding> {
  const policy = await policyOf(setup);
  return findingOf(policy.file, surface ? checkPolicy(policy, surface) : policy.diagnostics);
}

export async function checkPolicyAcross(setup: Setup, listed: Omit<Listed, "down">): Promise<Finding> {
  if (listed.servers.length === 0) return skipped("Mend a server first.");
  const file = requirePolicy(setup.values.policy);
  return findingOf(file, checkAcross(await loadTrials(file, listed, setup)));
}

function findingOf(file: string, diagnostics: Diagnostic[]): Finding {
  if (diagnostics.length === 0) return ok(`${file} has no faults.`);
  const lines = diagnostics.map((fault) => `${positionOf(file, fault)}: ${fault.cause}`);
  const report = diagnostics.some(({ severity }) => severity === "error") ? failed : warning;
  return report(lines.join("\n"), "Correct those lines, or give the options with which the proxy will run.");
}
