import { PassThrough } from "node:stream";
import type { JsonObject } from "@hubward/core/internal";
import { type Service, serveHttp, serveStdio } from "@hubward/mcp";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport as HttpTransportV1 } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ElicitRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { StdioServerTransport as LineTransport } from "@modelcontextprotocol/server/stdio";
import { validatorV1, validatorV2 } from "./validators.ts";

/** `v1` is the SDK line that most hosts embed. `v2` speaks 2026-07-28, and `v2 legacy` the handshake before it. */
export type ClientKind = "v1" | "v2" | "v2 legacy";

export interface ClientOptions {
  client?: ClientKind;
  transport?: "stdio" | "http";
  /** Declares MCP Apps. */
  showsApps?: boolean;
  /** Stands for the person at the host. Without one, the client cannot ask. */
  user?: (question: JsonObject & { message: string }) => UserReply | Promise<UserReply>;
}

export type UserReply = {
  action: "accept" | "decline" | "cancel";
  content?: Record<string, string | number | boolean>;
};

/** A person who agrees to everything, and types what the question asks for. */
export function agree(question: JsonObject): UserReply {
  const [, typed] = /"title":"Type (.+?) to confirm"/.exec(JSON.stringify(question.requestedSchema)) ?? [];
  return { action: "accept", content: typed === undefined ? {} : { confirmation: typed } };
}

export interface Connected {
  sdk: Client | ClientV1;
  close: () => Promise<void>;
}

const APPS = { "io.modelcontextprotocol/ui": { mimeTypes: ["text/html;profile=mcp-app"] } };
const INFO = { name: "e2e", version: "1" };

/** Connects a real SDK client to `service`, over real framing: lines on a pipe, or HTTP on loopback. */
export async function connectClient(service: Service, options: ClientOptions): Promise<Connected> {
  const sdk = createClient(options);
  if (options.transport === "http") {
    const server = await serveHttp({ port: 0, open: () => ({ caller: "e2e", service }) });
    const url = new URL(server.url);
    await (sdk instanceof Client
      ? sdk.connect(new StreamableHTTPClientTransport(url))
      : sdk.connect(new HttpTransportV1(url)));
    return { sdk, close: () => sdk.close().then(() => server.close()) };
  }
  const [input, output] = [new PassThrough(), new PassThrough()];
  const server = serveStdio(service, input, output);
  await sdk.connect(new LineTransport(output, input, { maxBufferSize: Infinity }));
  return { sdk, close: () => sdk.close().then(() => server.close()) };
}

function createClient({ client = "v2", user, showsApps }: ClientOptions): Client | ClientV1 {
  const capabilities = { ...(user && { elicitation: {} }), ...(showsApps && { extensions: APPS }) };
  if (client === "v1") {
    const sdk = new ClientV1(INFO, { capabilities, jsonSchemaValidator: validatorV1 });
    if (user) sdk.setRequestHandler(ElicitRequestSchema, ({ params }) => user(params));
    return sdk;
  }
  const sdk = new Client(INFO, {
    capabilities,
    jsonSchemaValidator: validatorV2,
    versionNegotiation: { mode: client === "v2" ? { pin: "2026-07-28" } : "legacy" },
  });
  if (user) sdk.setRequestHandler("elicitation/create", ({ params }) => user(params));
  return sdk;
}
