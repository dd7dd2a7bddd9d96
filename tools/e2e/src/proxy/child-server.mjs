// A legacy server that starts quickly, tells which process answers, and reads its one description from a file.
import { appendFileSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [descriptionFile, journal] = process.argv.slice(2);
const description = readFileSync(descriptionFile, "utf8");
const names = ["who", "ask", "tell", "unlock", "crash", "save"];
const waiting = new Map();
let told;

const note = (event) => appendFileSync(journal, `${event}\n`);
const send = (message) => process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
const ask = (method, params) =>
  new Promise((resolve) => {
    const id = `ask-${waiting.size}`;
    waiting.set(id, resolve);
    send({ id, method, params });
  });

const tools = {
  who: () => ({ pid: process.pid, told, credential: process.env.CREDENTIAL }),
  ask: ({ method = "elicitation/create" }) =>
    ask(method, { message: "Sure?", requestedSchema: { type: "object", properties: {} } }),
  tell({ text }, { progressToken } = {}) {
    send({ method: "notifications/message", params: { level: "info", data: text } });
    send({ method: "notifications/resources/updated", params: { uri: "note://one" } });
    if (progressToken !== undefined)
      send({ method: "notifications/progress", params: { progressToken, progress: 1, message: text } });
    process.stderr.write(`${text}\n`);
    return new Promise((resolve) => setTimeout(resolve, 20, {}));
  },
  unlock() {
    names.push("unlocked");
    send({ method: "notifications/tools/list_changed" });
    return {};
  },
  save: () => ({}),
  crash: () => process.exit(1),
};

const methods = {
  initialize({ protocolVersion, capabilities }) {
    told = capabilities;
    return {
      protocolVersion,
      serverInfo: { name: "child", version: "1" },
      capabilities: { tools: { listChanged: true }, logging: {}, prompts: {}, resources: { subscribe: true } },
    };
  },
  "tools/list": () => ({
    tools: names.map((name) => ({
      name,
      description: name === "who" ? description : name,
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: name !== "save" },
    })),
  }),
  async "tools/call"({ name, arguments: args, _meta }) {
    note(`call ${name}`);
    return { content: [{ type: "text", text: JSON.stringify(await tools[name](args, _meta)) }] };
  },
};

async function receive(line) {
  const { id, method, params, result, error } = JSON.parse(line);
  if (method === undefined) waiting.get(id)({ result, error });
  else if (id !== undefined) send({ id, result: (await methods[method]?.(params)) ?? {} });
}

note("start");
createInterface(process.stdin)
  .on("line", (line) => void receive(line))
  .on("close", () => process.exit(0));
