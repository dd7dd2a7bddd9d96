import { open } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { Overtaken, type Records, type Verification, verifyChain } from "@hubward/proxy/records";
import { print, printJson } from "../terminal.ts";

export function verifyFile(file: string, anchor: string | undefined): Promise<Verification> {
  return verifyChain(linesOf(file), anchor);
}

export async function verifyLog({ audit }: Records, anchor: string | undefined): Promise<Verification> {
  for (;;) {
    try {
      return await verifyChain(audit.texts(), anchor);
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      await setTimeout(100);
    }
  }
}

export function report(verification: Verification, json: boolean | undefined): void {
  if (!verification.intact) process.exitCode = 1;
  if (json) return printJson(verification);
  if (!verification.intact) return print(verification.problem);
  const { lines, pruned, head } = verification;
  if (lines === 0) return print("The log is empty.");
  const before = pruned ? ` The ${pruned} before them were pruned, as the log says.` : "";
  print(`All ${lines} lines are intact.${before} Keep the last hash elsewhere, for --anchor:\n${head}`);
}

async function* linesOf(file: string): AsyncGenerator<string> {
  // Trimming also drops a byte-order mark.
  for await (const line of (await open(file)).readLines()) if (line.trim()) yield line.trim();
}
