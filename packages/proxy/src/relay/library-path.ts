import { Failure, type JsonObject } from "@hubward/core/internal";
import type { Library } from "@hubward/mcp";
import { flowMode, privateSourceOf } from "../decision/flow.ts";
import type { Rule } from "../policy/policy.ts";
import { type Context, type Entry, redactForHost, record, recordOutcome } from "./context.ts";
import { bytesOf, withoutRelayMeta } from "./results.ts";

/** What a request was found to be about. */
export interface Judged {
  rule?: Rule;
  home?: string;
}

interface LibraryRequest<Result> {
  entry: Pick<Entry, "request" | "tool" | "arguments">;
  signal: AbortSignal;
  /** Throws the refusal, if there is one. */
  judge: () => Judged | void | Promise<Judged>;
  run: (library: Library, signal: AbortSignal) => Result | undefined | Promise<Result | undefined>;
}

/** The path of a request for a resource, a prompt or a completion: judge, log, send, redact, measure. */
export async function relay<Result extends JsonObject>(
  context: Context,
  { entry, signal, judge, run }: LibraryRequest<Result>,
): Promise<Result | undefined> {
  const { policy, memory } = context;
  const isEnforced = policy.mode !== "observe";
  const { connection } = await context.downstream.link();
  let judged: Judged = {};
  let refusal: Failure | undefined;
  try {
    judged = (await judge()) ?? {};
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    refusal = error;
  }
  const { rule = policy.unlisted, home } = judged;
  const verdict = refusal
    ? ({ verdict: "refuse", code: refusal.code, reason: refusal.message } as const)
    : ({ verdict: "allow", reason: "The policy allows it." } as const);
  const number = await record(context, {
    ...entry,
    ...verdict,
    effect: "read",
    rule: judged.rule?.name,
    dispatched: !refusal || !isEnforced,
  });
  if (refusal && isEnforced) throw refusal;

  let outcome: "ok" | "error" = "error";
  try {
    const seconds = isEnforced ? rule.timeout_seconds : undefined;
    const result = redactForHost(
      context,
      await run(
        connection.library,
        seconds ? AbortSignal.any([signal, AbortSignal.timeout(Math.ceil(seconds * 1000))]) : signal,
      ),
    );
    outcome = "ok";
    const [name, isRead] = [home ?? entry.tool.slice(0, 200), entry.request === "resources/read"];
    const source = privateSourceOf(policy, { name, home, spansRepositories: false, meta: result?._meta, isRead });
    if (source !== undefined && flowMode(policy) !== "allow") await memory.notePrivate(policy, source);
    if (isEnforced) requireFits(result, rule.result_limits?.max_result_bytes);
    return result && withoutRelayMeta(result);
  } catch (error) {
    if (error instanceof Error) error.message = redactForHost(context, error.message);
    throw error;
  } finally {
    await recordOutcome(context, number, { outcome });
  }
}

function requireFits(result: unknown, limit = Infinity): void {
  const bytes = bytesOf(result ?? "");
  if (bytes <= limit) return;
  throw new Failure("result_too_large", `The answer has ${bytes} bytes, and the policy's limit is ${limit}.`, {
    hint: "Use a tool that can page it.",
  });
}
