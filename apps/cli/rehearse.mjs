import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { createInterface } from "node:readline";

/** What every host does first. */
const SESSION = {
  initialize: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "build", version: "0" } },
  "tools/list": {},
  "tools/call": { name: "list_issues", arguments: { owner: "owner", repo: "repo" } },
};

/** Runs the built `hubward stdio` against a stub on loopback, and has it save what V8 compiled on the way. */
export async function rehearse(launcher) {
  const stub = createServer((_, reply) => reply.end("[]")).listen(0, "127.0.0.1");
  await once(stub, "listening");
  const script = 'const { chunks } = require(process.argv[1]); process.on("exit", () => chunks.saveCaches());';
  const child = spawn(process.execPath, ["--eval", script, launcher, "stdio"], {
    env: { GITHUB_HOST: `http://127.0.0.1:${stub.address().port}`, GITHUB_PERSONAL_ACCESS_TOKEN: "rehearsal" },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const ended = once(child, "close");
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    for (const [method, params] of Object.entries(SESSION)) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id: method, method, params })}\n`);
      const { value: line = "{}" } = await replies.next();
      const { result } = JSON.parse(line);
      if (!result || result.isError) throw new Error(`The built command failed at ${method}: ${line}`);
    }
  } finally {
    child.stdin.end();
    await ended;
    stub.close();
  }
}
