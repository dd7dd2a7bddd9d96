// A legacy server with the habits of real ones: it dies on any request before `initialize`, logs to stdout, pages its
// tools, breaks its output schema and outlives its input.
import { createInterface } from "node:readline";

const tool = (name) => ({ name, inputSchema: { type: "object" }, outputSchema: { type: "object", required: ["x"] } });
let initialized = false;
process.stdout.write('Starting\n{"level":"info"}\n');

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const reply = (result) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\n`);
  if (method === "initialize") {
    initialized = true;
    reply({ protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "old", version: "1" } });
  } else if (!initialized) {
    process.exit(2);
  } else if (method === "tools/list") {
    reply(params?.cursor ? { tools: [tool("crash")] } : { tools: [tool("about")], nextCursor: "2" });
  } else if (params?.name === "about") {
    reply({ content: [], structuredContent: { pid: process.pid, env: process.env } });
  } else if (params?.name === "crash") {
    process.stderr.write("out of memory\n", () => process.exit(9));
  }
}
setTimeout(() => {}, 30_000);
