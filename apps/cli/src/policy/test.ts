import { localUser } from "@hubward/core/internal";
import { type PolicyExamples, policyExamplesSchema, readDocument } from "@hubward/core/formats";
import { existingRecords } from "../records/open.ts";
import { print, printJson } from "../terminal.ts";
import { ruleIn } from "./explain.ts";
import { type Job, rehearse } from "./job.ts";

export function test(job: Job): Promise<void> {
  if (job.values.audit && job.operand === undefined) return replay(job);
  if (job.operand !== undefined && !job.values.audit) return tryExamples(job, job.operand);
  throw new Error("Give either a file of examples or --audit.");
}

async function tryExamples(job: Job, file: string): Promise<void> {
  const rehearsal = await rehearse(job);
  const { value, errorFor } = await readDocument<PolicyExamples>(file, policyExamplesSchema);
  const results = value.examples.map((example) => ({
    ...example,
    got: rehearsal.explain({ caller: localUser(), ...example }),
  }));
  const faults = results.flatMap(({ expect, got }, index) =>
    got.outcome === expect
      ? []
      : [
          {
            path: ["examples", index],
            problem: `gives ${got.outcome}, not ${expect}. Rule: ${ruleIn(got, rehearsal.file)}. ${got.reason}`,
          },
        ],
  );
  if (faults.length > 0) process.exitCode = 1;
  if (job.values.json) return printJson(results);
  if (faults.length > 0) print(errorFor(faults).message);
  print(`${results.length - faults.length} of ${results.length} examples are as expected.`);
}

async function replay(job: Job): Promise<void> {
  const { values, lifetime } = job;
  const rehearsal = await rehearse(job);
  const { audit } = await existingRecords(values.store, lifetime);
  const result = await rehearsal.replay(() => audit.events());
  const { replayed, skipped, differences } = result;
  if (differences.length > 0) process.exitCode = 1;
  if (values.json) return printJson(result);
  for (const { number, caller, tool, before, now } of differences) {
    print(
      `#${number} ${tool} by ${caller}: ${before} -> ${now.outcome}. Rule: ${ruleIn(now, rehearsal.file)}. ${now.reason}`,
    );
  }
  print(
    `${differences.length} of ${replayed} logged calls would be decided differently.${skipped > 0 ? ` ${skipped} more cannot be replayed.` : ""}`,
  );
}
