import { EventEmitter, once } from "node:events";
import type { JsonObject } from "@hubward/core/internal";
import type { CallToolResult, Service, Tool, ToolCall } from "@hubward/mcp";

export interface Notes extends Service {
  tools: Tool[];
  calls: ToolCall[];
  etag: string;
  /** Emits `waiting` and `aborted` for the tool `wait`, which returns on `release`. Emit `change` to announce new tools. */
  events: EventEmitter;
}

const text = { type: "string" };

function tool(name: string, properties: Tool["inputSchema"]["properties"], readOnlyHint: boolean): Tool {
  return { name, description: name, inputSchema: { type: "object", properties }, annotations: { readOnlyHint } };
}

function json(value: JsonObject): CallToolResult {
  return { content: [{ type: "text", text: JSON.stringify(value) }] };
}

/** A server that has nothing to do with GitHub. */
export function notes(): Notes {
  const tags = { type: "array", items: { type: "object", properties: { name: text } } };
  const server: Notes = {
    info: { name: "notes", version: "1" },
    tools: [
      tool("get_note", { id: text }, true),
      tool("put_note", { note_id: text, if_match: text, mode: { type: "string", enum: ["append"] }, tags }, false),
      tool("ask", { about: text }, false),
      tool("wait", {}, true),
    ],
    calls: [],
    etag: "one",
    events: new EventEmitter(),
    listTools: () => server.tools,
    subscribe(listener) {
      const changed = (): void => listener("tools");
      server.events.on("change", changed);
      return () => server.events.off("change", changed);
    },
    async callTool(call) {
      const { name, arguments: args, answer, signal } = call;
      server.calls.push(call);
      if (name === "ask") {
        return call.canAsk && !answer
          ? { ask: { message: String(args.about), fields: { word: { type: "string" } } }, state: "s" }
          : json({ ...args, answer });
      }
      if (name === "wait") {
        signal.addEventListener("abort", () => server.events.emit("aborted"));
        call.onProgress?.({ progress: 1, total: 2 });
        const released = once(server.events, "release", { signal });
        server.events.emit("waiting");
        await released;
      }
      return json({ etag: server.etag });
    },
  };
  return server;
}
