import { setTimeout } from "node:timers/promises";
import { catalogue } from "@hubward/core";
import { isObject, type JsonObject, operationOf } from "@hubward/core/internal";
import type { CallToolResult, Connection } from "@hubward/mcp";
import { jsonIn } from "@hubward/mcp/internal";
import { harmless, warn } from "../terminal.ts";

/** How often a call is made again that has got nowhere. */
const MAX_RETRIES = 3;
/** The lease of a process that was killed on another machine lasts for up to 15 seconds. */
const LEASE_SECONDS = 6;
const HELD_BACK = "A rate limit holds the next step back.";

/** Calls a tool. If that is one for change sets or a batch, it goes on until no step is pending, and waits where it must. */
export async function callToTheEnd(connection: Connection, name: string, args: JsonObject): Promise<CallToolResult> {
  const tool = catalogue.get(name);
  const isBatch = tool !== undefined && operationOf(tool, args).batch !== undefined;
  if (!tool?.composed && !isBatch) return connection.callTool(name, args);
  let call = { name, args };
  for (let retries = 0; ;) {
    const result = await connection.callTool(call.name, call.args, { onProgress: showProgress });
    eraseProgress();
    const value = jsonIn(result);
    const next = args.confirm === false ? undefined : nextAfter(value);
    if (!next || (next.isRetry && ++retries > MAX_RETRIES)) return result;
    if (next.seconds > 0) warn(`Waiting ${next.seconds} s. ${next.why}`);
    await setTimeout(next.seconds * 1000);
    if (!result.isError && !isBatch)
      call = { name: "apply_changes", args: { change_set: value.change_set, confirm: args.confirm } };
  }
}

function nextAfter(value: JsonObject): { seconds: number; why: string; isRetry: boolean } | undefined {
  const { error, reason, failed, steps, hint, retry_after_seconds: seconds = 0 } = value;
  if (isObject(error)) {
    const wait = error.running === true ? LEASE_SECONDS : error.retry_after_seconds;
    return typeof wait === "number" ? { seconds: wait, why: String(error.message), isRetry: true } : undefined;
  }
  const entries = [value.items, value.results].flat().filter(isObject);
  if (entries.length > 0) {
    const isPending = seconds !== 0 || entries.some(({ outcome, status }) => (outcome ?? status) === "pending");
    return isPending ? { seconds: Number(seconds), why: HELD_BACK, isRetry: false } : undefined;
  }
  // Only a set that is not finished has a hint. Its rows may have been left out to fit.
  if (!Array.isArray(steps) || reason !== undefined || hint === undefined) return undefined;
  if (failed === undefined) return { seconds: Number(seconds), why: HELD_BACK, isRetry: false };
  const isInDoubt = steps.some((step) => isObject(step) && step.status === "unknown");
  return isInDoubt ? { seconds: 0, why: "", isRetry: true } : undefined;
}

function showProgress({
  progress,
  total = 0,
  message = "",
}: {
  progress: number;
  total?: number;
  message?: string;
}): void {
  // A question may follow the checking, which is the first half.
  if (progress * 2 === total) eraseProgress();
  else if (process.stderr.isTTY) process.stderr.write(`${harmless(message)}\u001B[K\r`);
}

function eraseProgress(): void {
  if (process.stderr.isTTY) process.stderr.write("\u001B[K");
}
