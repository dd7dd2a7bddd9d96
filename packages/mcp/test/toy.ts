import { EventEmitter, once } from "node:events";
import { type CallToolResult, type Service, type Tool, type ToolCall, UnknownTool } from "../src/index.ts";

export interface Toy extends Service {
  calls: ToolCall[];
  /** Emits `waiting` and `aborted` for the tool `wait`, which returns on `release`. */
  events: EventEmitter;
}

const inputSchema = { type: "object" } as const;

const TOOLS: Tool[] = [
  { name: "echo", inputSchema, outputSchema: { type: "object" } },
  { name: "list", inputSchema, outputSchema: { type: "array" } },
  { name: "ask", inputSchema },
  { name: "wait", inputSchema },
];

export const ASK = { message: "Type it", fields: { name: { type: "string" as const } }, required: ["name"] };

function json(value: Record<string, unknown>): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }], structuredContent: value };
}

/** A service with one tool for each thing that the protocol layer must carry. */
export function toy(name = "toy"): Toy {
  const calls: ToolCall[] = [];
  const events = new EventEmitter();
  return {
    calls,
    events,
    info: { name, version: "1.0.0" },
    instructions: "Play.",
    listTools: () => TOOLS,
    async callTool(call) {
      calls.push(call);
      switch (call.name) {
        case "echo":
          return json(call.arguments);
        case "list":
          return { content: [], structuredContent: [1, 2] };
        case "ask":
          return call.canAsk && !call.answer ? { ask: ASK, state: "handle" } : json({ answer: call.answer ?? null });
        case "wait": {
          call.signal.addEventListener("abort", () => events.emit("aborted"));
          const released = once(events, "release", { signal: call.signal });
          events.emit("waiting");
          await released;
          return json({ waited: true });
        }
        default:
          throw new UnknownTool(call.name);
      }
    },
  };
}
