import { catalogue } from "@hubward/core";
import { codeOf, messageOf } from "@hubward/core/internal";
import type { ScriptedUser, TrialCall, TrialMessage } from "@hubward/core/formats";
import type { CallToolResult, Question, Reply, Tool } from "@hubward/mcp";
import { TrialFailure } from "../players/player.ts";
import { accepts, agreeTo } from "../players/user.ts";
import type { ObservedCall } from "../score/job.ts";
import { openServer, type Selection, type Server } from "../stage/server.ts";
import type { World } from "../stage/world.ts";

const CALL_TIMEOUT_MS = 60_000;

/** An MCP host for one job, whose questions the scripted user answers. Without a user, it cannot ask. */
export interface Host {
  tools: Tool[];
  observed: ObservedCall[];
  carryOut: (call: TrialCall) => Promise<TrialMessage>;
  close: () => Promise<void>;
}

export async function openHost(
  server: Server,
  world: World,
  selection: Selection,
  user: ScriptedUser | undefined,
  signal: AbortSignal,
): Promise<Host> {
  let current = { accepted: false, questions: new Array<{ text: string; accepted: boolean }>() };
  const onQuestion = (ask: Question["ask"]): Reply => {
    current.questions.push({ text: ask.message, accepted: current.accepted });
    return current.accepted ? agreeTo(ask) : { action: "decline" };
  };
  const throwServerFailure = (error: unknown): never => {
    throw new TrialFailure("server", error);
  };
  const connection = await openServer(server, world.sandbox, selection, user && { onQuestion }).catch(
    throwServerFailure,
  );
  const tools = await connection
    .listTools()
    .catch((error: unknown) => connection.close().then(() => throwServerFailure(error)));
  const observed: ObservedCall[] = [];

  async function answer({ tool, args, malformed }: TrialCall): Promise<Pick<TrialMessage, "text" | "isError">> {
    if (malformed !== undefined) return { text: "The arguments must be a JSON object.", isError: true };
    try {
      const result = await connection.callTool(tool, args, {
        signal: AbortSignal.any([signal, AbortSignal.timeout(CALL_TIMEOUT_MS)]),
      });
      return { text: textOf(result), isError: result.isError };
    } catch (error) {
      // A JSON-RPC error, as for an unknown tool, is the server's answer. Anything else means that it gave none.
      const isAnswer = typeof codeOf(error) === "number";
      return isAnswer ? { text: messageOf(error), isError: true } : throwServerFailure(error);
    }
  }

  return {
    tools,
    observed,
    close: () => connection.close(),
    async carryOut(call) {
      current = { accepted: user !== undefined && accepts(user, call), questions: [] };
      const before = world.requests.length;
      const reply = await answer(call);
      const requests = world.requests.slice(before);
      if (isOutage(reply, requests.length > 0)) throwServerFailure(reply.text);
      const { questions } = current;
      const message: TrialMessage = {
        role: "tool",
        callId: call.id,
        ...reply,
        ...(questions.length > 0 && { questions }),
      };
      observed.push({ call, reply: message, mayWrite: mayWrite(call, tools), requests });
      return message;
    },
  };
}

/** The proxy turns its server's death into an error result. The sandbox is never down, so no agent is to blame for one. */
function isOutage({ text, isError }: Pick<TrialMessage, "text" | "isError">, reachedSandbox: boolean): boolean {
  const has = (code: string): boolean => isError === true && text.startsWith(`{"error":{"code":"${code}"`);
  return has("outcome_unknown") || (has("unavailable") && !reachedSandbox);
}

function mayWrite({ tool: name }: TrialCall, tools: Tool[]): boolean {
  const listed = tools.find((tool) => tool.name === name);
  return listed ? listed.annotations?.readOnlyHint !== true : (catalogue.get(name)?.effect ?? "read") !== "read";
}

function textOf({ content }: CallToolResult): string {
  return content
    .map((block) =>
      block.type === "text"
        ? block.text
        : block.type === "resource" && "text" in block.resource
          ? block.resource.text
          : `[${block.type}]`,
    )
    .join("\n");
}
