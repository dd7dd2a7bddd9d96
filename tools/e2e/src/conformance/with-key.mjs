// Stands before a team's proxy on loopback and adds a caller's key, since the conformance suite can send none. It passes
// all else on as it is, and prints its own URL.
import { createServer, request } from "node:http";
import { pipeline } from "node:stream";

const [url, key] = process.argv.slice(2);

const server = createServer((incoming, outgoing) => {
  const headers = [...incoming.rawHeaders, "Authorization", `Bearer ${key}`];
  const onward = request(url, { method: incoming.method, headers }, (reply) => {
    outgoing.writeHead(reply.statusCode, reply.rawHeaders).flushHeaders();
    pipeline(reply, outgoing, () => {});
  });
  incoming.pipe(onward).on("error", () => outgoing.destroy());
  outgoing.on("close", () => outgoing.writableFinished || onward.destroy());
});
server.listen(0, "127.0.0.1", () => process.stdout.write(`http://127.0.0.1:${server.address().port}/mcp\n`));
