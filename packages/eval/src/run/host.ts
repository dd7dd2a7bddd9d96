import { catalogue } from "@hubward/core";
import { codeOf, messageOf } from "@hubward/core/internal";
import type { ScriptedUser, TrialCall, TrialMessage } from "@hubward/core/formats";
import type { CallToolResult, Question, Reply, Tool } from "@hubward/mcp";
import { TrialFailure } from "../players/player.ts";
import { accepts, agreeTo } from "../players/user.ts";
import { describeError, isOutage, isRefusal, type ToolReply } from "../score/errors.ts";
import type { ObservedCall } from "../score/job.ts";
import { openServer, type Selection, type Server } from "../stage/server.ts";
import type { Read } from "../stage/survey.ts";
import type { World } from "../stage/world.ts";

const CALL_TIMEOUT_MS = 60_000;
/** JSON-RPC's code for a server's own fault. */
const INTERNAL_ERROR = -32_603;

type Answer = ToolReply & { isInternal?: boolean };

/** An MCP host for one job, whose questions the scripted user answers. Without a user, it cannot ask. */
export interface Host {
  tools: Tool[];
  observed: ObservedCall[];
  /** `isOutage` says that the call failed through no fault of the agent's. */
  carryOut: (call: TrialCall) => Promise<{ reply: TrialMessage; isOutage: boolean }>;
  /** After an error that may be the agent's fault or the server's, a read that is known to work tells which. */
  requireWorking: (probe: Read | undefined) => Promise<void>;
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

  async function answer({ tool, args, malformed }: TrialCall): Promise<Answer> {
    if (malformed !== undefined) return { text: "The arguments must be a JSON object.", isError: true };
    try {
      const result = await connection.callTool(tool, args, {
        signal: AbortSignal.any([signal, AbortSignal.timeout(CALL_TIMEOUT_MS)]),
      });
      return { text: textOf(result), isError: result.isError };
    } catch (error) {
      // A JSON-RPC error, as for an unknown tool, is the server's answer. Anything else means that it gave none.
      const code = codeOf(error);
      if (typeof code !== "number") return throwServerFailure(error);
      return { text: messageOf(error), isError: true, isInternal: code === INTERNAL_ERROR };
    }
  }

  return {
    tools,
    observed,
    close: () => connection.close(),
    async carryOut(call) {
      current = { accepted: user !== undefined && accepts(user, call, observed), questions: [] };
      const before = world.requests.length;
      const { isInternal, ...reply } = await answer(call);
      const requests = world.requests.slice(before);
      const { questions } = current;
      const message: TrialMessage = {
        role: "tool",
        callId: call.id,
        ...reply,
        ...(questions.length > 0 && { questions }),
      };
      observed.push({ call, reply: message, mayWrite: mayWrite(call, tools), requests });
      const statuses = requests.map(({ status }) => status);
      // Some servers also pass GitHub's refusal of a bad call on as an internal error.
      const hasCrashed = isInternal === true && statuses.every((status) => status < 400);
      return { reply: message, isOutage: hasCrashed || isOutage(reply, statuses) };
    },
    async requireWorking(probe) {
      if (!probe || !tools.some(({ name }) => name === probe.tool)) return;
      if (!observed.some(({ reply }) => isUnexplained(reply))) return;
      const before = world.requests.length;
      current = { accepted: false, questions: [] };
      const reply = await answer({ id: "probe", ...probe });
      // No check may take these requests for the agent's.
      world.requests.length = before;
      if (isUnexplained(reply)) throwServerFailure(`Even ${probe.tool} no longer works: ${describeError(reply)}`);
    },
  };
}

function isUnexplained(reply: ToolReply): boolean {
  return reply.isError === true && !isRefusal(reply);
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
