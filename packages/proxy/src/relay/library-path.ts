import { Failure, type JsonObject, messageOf } from "@hubward/core/internal";
import type { Connection, Host } from "@hubward/mcp";
import { ProtocolError } from "@hubward/mcp/internal";
import { isLabelledPrivate, sightingOf } from "../decision/flow.ts";
import { isHubwardServer } from "../decision/surface.ts";
import type { Rule } from "../policy/policy.ts";
import { guardChannel } from "./carried.ts";
import { withClock } from "./clock.ts";
import { type Context, type Entry, redactForHost, record, recordOutcome, requireCredential } from "./context.ts";
import type { HostChannel } from "./elicitations.ts";
import { mark } from "./learn.ts";
import { bytesOf, withoutRelayMeta } from "./results.ts";
import { errorForHost } from "./server-errors.ts";

/** What a request was found to be about. */
export interface Judged {
  rule?: Rule;
  home?: string;
}

interface LibraryRequest<Result> {
  entry: Pick<Entry, "request" | "tool" | "arguments">;
  channel?: HostChannel;
  /** Throws the refusal, if there is one. */
  judge: () => Judged | void | Promise<Judged>;
  run: (connection: Connection, channel: HostChannel) => Result | undefined | Promise<Result | undefined>;
}

/** The path of a request for a resource, a prompt or a completion: judge, log, send, redact, measure. */
export async function relay<Result extends JsonObject>(
  context: Context,
  request: LibraryRequest<Result>,
): Promise<Result | undefined> {
  requireCredential(context);
  return context.downstream.use(context.capabilities, (connection) => relayOn(connection, context, request));
}

async function relayOn<Result extends JsonObject>(
  connection: Connection,
  context: Context,
  { entry, channel = { signal: new AbortController().signal }, judge, run }: LibraryRequest<Result>,
): Promise<Result | undefined> {
  const { policy } = context;
  const isEnforced = policy.mode !== "observe";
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

  const [name, isRead] = [home ?? entry.tool, entry.request === "resources/read"];
  const source = { name, home, spansRepositories: false, isRead, isHubward: isHubwardServer(connection) };
  // What is neither a resource nor a prompt shows the model nothing.
  const isShown = isRead || entry.request === "prompts/get";
  let outcome: "ok" | "error" = "error";
  try {
    const seconds = isEnforced ? rule.timeout_seconds : undefined;
    const guarded = guardChannel(context, channel, entry.tool);
    const result = redactForHost(context, await withClock(guarded, seconds, (timed) => run(connection, timed)));
    outcome = "ok";
    const meta = result?._meta;
    if (isShown || isLabelledPrivate(meta)) await mark(context, sightingOf(policy, { ...source, meta }));
    if (isEnforced) requireFits(result, rule.result_limits?.max_result_bytes);
    return result && withoutRelayMeta(result);
  } catch (error) {
    // An error may quote what could not be parsed.
    if (isShown && error instanceof ProtocolError)
      await mark(context, sightingOf(policy, { ...source, meta: undefined, isError: true }));
    throw await forHost(context, error, channel.host, entry.tool);
  } finally {
    await recordOutcome(context, number, { outcome });
  }
}

/** What a request to the server has thrown, without credentials. */
export async function forHost(
  context: Context,
  error: unknown,
  host: Host | undefined,
  about: string,
): Promise<unknown> {
  if (error instanceof ProtocolError) return errorForHost(context, error, host, about);
  return error instanceof Failure ? error : new Error(redactForHost(context, messageOf(error)));
}

function requireFits(result: unknown, limit = Infinity): void {
  const bytes = bytesOf(result ?? "");
  if (bytes <= limit) return;
  throw new Failure("result_too_large", `The answer has ${bytes} bytes, and the policy's limit is ${limit}.`, {
    hint: "Use a tool that can page it.",
  });
}
