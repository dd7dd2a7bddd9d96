import { PassThrough } from "node:stream";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as HttpV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { StdioServerTransport as LineTransport } from "@modelcontextprotocol/server/stdio";
import { onTestFinished } from "vitest";
import { type Reply, type Service, serveHttp, serveStdio } from "../src/index.ts";

const INFO = { name: "test", version: "1" };

export const SDKS = ["1", "2 legacy", "2 modern"];

/** A real client of `service`, closed when the test ends. */
export async function connectTo(
  service: Service,
  sdk: string,
  transport: string,
  onQuestion?: () => Reply,
): Promise<Client | ClientV1> {
  const client = createClient(sdk, onQuestion);
  if (transport === "stdio") {
    const [input, output] = [new PassThrough(), new PassThrough()];
    const server = serveStdio(service, input, output);
    onTestFinished(() => server.close());
    await client.connect(new LineTransport(output, input, { maxBufferSize: Infinity }));
  } else {
    const server = await serveHttp({ port: 0, open: () => ({ caller: "caller", service }) });
    onTestFinished(() => server.close());
    const url = new URL(server.url);
    await (client instanceof Client
      ? client.connect(new StreamableHTTPClientTransport(url))
      : client.connect(new HttpV1(url)));
  }
  onTestFinished(() => client.close());
  return client;
}

function createClient(sdk: string, onQuestion?: () => Reply): Client | ClientV1 {
  const capabilities = onQuestion ? { elicitation: {} } : {};
  if (sdk === "1") {
    const client = new ClientV1(INFO, { capabilities });
    if (onQuestion) client.setRequestHandler(ElicitRequestSchema, onQuestion);
    return client;
  }
  const mode = sdk === "2 modern" ? { pin: "2026-07-28" } : "legacy";
  const client = new Client(INFO, { capabilities, versionNegotiation: { mode } });
  if (onQuestion) client.setRequestHandler("elicitation/create", onQuestion);
  return client;
}
