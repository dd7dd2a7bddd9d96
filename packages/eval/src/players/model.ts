import { isObject, messageOf } from "@hubward/core/internal";
import type { TrialCall, TrialMessage } from "@hubward/core/formats";
import type { Tool } from "@hubward/mcp";
import { type FinishReason, generateText, jsonSchema, type ModelMessage, type ToolSet } from "ai";
import PQueue from "p-queue";
import { type Player, TrialFailure } from "./player.ts";
import { findEndpoint } from "./providers.ts";

export interface ModelOptions {
  baseUrl?: string;
  env?: NodeJS.ProcessEnv;
  temperature?: number;
  maxOutputTokens?: number;
  /** Retries count too. By default there is no limit. */
  requestsPerMinute?: number;
  retries?: number;
  /** For one request, in milliseconds. */
  timeout?: number;
}

/** The providers' own reasons for an empty or cut answer that is the model's doing. */
const MODELS_DOING = ["stop", "refusal", "MALFORMED_FUNCTION_CALL"];

export function modelPlayer(name: string, options: ModelOptions): Player {
  const { baseUrl, env = process.env, temperature, maxOutputTokens, retries = 3 } = options;
  const { url, key, connect } = findEndpoint(name, baseUrl, env);
  const model = connect(pacedFetch(options));
  // Providers want their own messages back whole, with the signatures of their reasoning.
  const originals = new WeakMap<TrialMessage, ModelMessage[]>();
  const warned = new Set<string>();
  // The SDK's own logger writes to stdout, where `--json` goes.
  globalThis.AI_SDK_LOG_WARNINGS ??= false;

  return {
    name,
    kind: "model",
    endpoint: url,
    async agent({ system, tools, messages }, abortSignal) {
      const {
        text,
        toolCalls,
        usage,
        response,
        warnings = [],
        finishReason,
        rawFinishReason,
      } = await generateText({
        model,
        system,
        tools: toToolSet(tools),
        messages: messages.flatMap(
          (message, index) => originals.get(message) ?? toModelMessage(message, messages.slice(0, index)),
        ),
        temperature,
        maxOutputTokens,
        maxRetries: retries,
        abortSignal,
      }).catch((error: unknown) => {
        const cause = messageOf(error);
        throw new TrialFailure("provider", key ? cause.replaceAll(key, "[key]") : cause);
      });
      for (const warning of warnings.map((each) => JSON.stringify(each))) {
        if (!warned.has(warning)) process.emitWarning(`${name}: ${warning}`);
        warned.add(warning);
      }
      if (wasBrokenOff(finishReason, rawFinishReason, text === "" && toolCalls.length === 0))
        throw new TrialFailure("provider", `It ended the answer with the reason "${rawFinishReason ?? "none"}".`);

      const calls = toolCalls.map(({ toolCallId, toolName, input }) => toCall(toolCallId, toolName, input));
      const message: TrialMessage = { role: "assistant", text, ...(calls.length > 0 && { calls }) };
      originals.set(
        message,
        response.messages.filter(({ role }) => role === "assistant"),
      );
      return { message, tokens: { input: usage.inputTokens ?? 0, output: usage.outputTokens ?? 0 } };
    },
  };
}

/** Providers report some failures with status 200, and the SDK files those it does not know under `other`. */
function wasBrokenOff(reason: FinishReason, raw: string | undefined, isEmpty: boolean): boolean {
  if (MODELS_DOING.includes(raw ?? "")) return false;
  return raw === "error" || reason === "error" || reason === "content-filter" || (reason === "other" && isEmpty);
}

function pacedFetch({ requestsPerMinute, timeout = 300_000 }: ModelOptions): typeof fetch {
  const queue = new PQueue(
    requestsPerMinute ? { intervalCap: 1, interval: 60_000 / requestsPerMinute, strict: true } : {},
  );
  return (input, init) =>
    queue.add(
      () =>
        fetch(input, { ...init, signal: AbortSignal.any([AbortSignal.timeout(timeout), init?.signal ?? []].flat()) }),
      {
        signal: init?.signal ?? undefined,
      },
    );
}

function toToolSet(tools: Tool[]): ToolSet {
  const define = (description: string | undefined, schema: object): ToolSet[string] => ({
    description,
    inputSchema: jsonSchema(schema),
  });
  return Object.fromEntries(
    tools.map(({ name, description, inputSchema }) => [name, define(description, inputSchema)]),
  );
}

function toCall(id: string, tool: string, input: unknown): TrialCall {
  return isObject(input)
    ? { id, tool, args: input }
    : { id, tool, args: {}, malformed: typeof input === "string" ? input : JSON.stringify(input) };
}

function toModelMessage({ role, text, callId = "", isError }: TrialMessage, earlier: TrialMessage[]): ModelMessage {
  if (role !== "tool") return { role, content: text };
  const toolName = earlier.flatMap(({ calls = [] }) => calls).findLast(({ id }) => id === callId)?.tool ?? "";
  return {
    role,
    content: [
      {
        type: "tool-result",
        toolCallId: callId,
        toolName,
        output: { type: isError ? "error-text" : "text", value: text },
      },
    ],
  };
}
