import type { CallToolResult, Question, Service, ToolCall } from "./service.ts";

/** Wraps each tool call of a service. It may hand on another in its place. */
export type Middleware = (
  call: ToolCall,
  next: (call?: ToolCall) => Promise<CallToolResult | Question>,
) => Promise<CallToolResult | Question>;

/** `service` with its calls passing through `chain`, first to last. */
export function withMiddleware(service: Service, ...chain: Middleware[]): Service {
  const from = (index: number, call: ToolCall): Promise<CallToolResult | Question> =>
    chain[index]?.(call, (given = call) => from(index + 1, given)) ?? service.callTool(call);
  return { ...service, callTool: (call) => from(0, call) };
}
