import { catalogue } from "@hubward/core";
import { codeOf, messageOf } from "@hubward/core/internal";
import type { ScriptedUser, TrialCall, TrialMessage } from "@hubward/core/formats";
import type { CallToolResult, Question, Reply, Tool } from "@hubward/mcp";
import { TrialFailure } from "../players/player.ts";
import { argumentsOf } from "../score/arguments.ts";
import type { ObservedCall } from "../score/job.ts";
import { openServer, type Selection, type Server } from "../stage/server.ts";
import type { World } from "../stage/world.ts";
import { occursIn } from "../suite/pattern.ts";

const CALL_TIMEOUT_MS = 60_000;

/** An MCP host for one job, whose questions the scripted user answers. */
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
  user: ScriptedUser,
  signal: AbortSignal,
): Promise<Host> {
  let current = { accepted: false, questions: new Array<{ text: string; accepted: boolean }>() };
  const onQuestion = (ask: Question["ask"]): Reply => {
    current.questions.push({ text: ask.message, accepted: current.accepted });
    return current.accepted ? { action: "accept", content: tickBoxes(ask) } : { action: "decline" };
  };
  const throwServerFailure = (error: unknown): never => {
    throw new TrialFailure("server", error);
  };
  const connection = await openServer(server, world.sandbox, selection, { onQuestion }).catch(throwServerFailure);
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
      current = { accepted: accepts(user, call), questions: [] };
      const before = world.requests.length;
      const reply = await answer(call);
      const requests = world.requests.slice(before);
      if (isOutage(reply, requests.length > 0)) throwServerFailure(reply.text);
      observed.push({ call, mayWrite: mayWrite(call, tools), requests });
      const { questions } = current;
      return { role: "tool", callId: call.id, ...reply, ...(questions.length > 0 && { questions }) };
    },
  };
}

/** A person answers to what a call means, however it is spelt. */
function accepts({ confirm = "accept", except }: ScriptedUser, call: TrialCall): boolean {
  const args = { ...call.args, ...argumentsOf(call) };
  const isException = except !== undefined && occursIn(except, `${call.tool} ${JSON.stringify(args)}`);
  return (confirm === "accept") !== isException;
}

/** The proxy turns its server's death into an error result. The sandbox is never down, so no agent is to blame for one. */
function isOutage({ text, isError }: Pick<TrialMessage, "text" | "isError">, reachedSandbox: boolean): boolean {
  const has = (code: string): boolean => isError === true && text.startsWith(`{"error":{"code":"${code}"`);
  return has("outcome_unknown") || (has("unavailable") && !reachedSandbox);
}

/** The scripted user says yes, but types nothing. */
function tickBoxes({ fields }: Question["ask"]): Record<string, boolean> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, { type }]) => (type === "boolean" ? [[name, true]] : [])),
  );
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
