// A legacy stdio server that passes over every request it does not know, ignores SIGTERM and outlives its input. Its tool
// answers with the line that it is given, in which ID stands for the request's id.
import { createInterface } from "node:readline";

const capabilities = process.argv.includes("--no-tools") ? { resources: {} } : { tools: {} };
const results = {
  initialize: { protocolVersion: "2025-11-25", capabilities, serverInfo: { name: "odd", version: "1" } },
  "tools/list": { tools: [{ name: "say", inputSchema: { type: "object" }, annotations: { readOnlyHint: true } }] },
};
process.on("SIGTERM", () => {});
process.stderr.write(`pid ${process.pid}\n`);

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  process.stderr.write(`${method} ${JSON.stringify(params?.capabilities) ?? ""}\n`);
  if (results[method]) process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result: results[method] })}\n`);
  const { say, padding = 0 } = params?.arguments ?? {};
  if (say) process.stdout.write(`${say.replaceAll("ID", id).replace("PADDING", "x".repeat(padding))}\n`);
}
setTimeout(() => {}, 30_000);
