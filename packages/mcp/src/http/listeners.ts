import {
  createMcpHandler,
  type JSONRPCRequest,
  type McpHttpHandler,
  ProtocolErrorCode,
} from "@modelcontextprotocol/server";
import { adapt } from "../adapter.ts";
import { subscribeAsAsked } from "../listening.ts";
import { Refusal } from "../message.ts";
import type { Service } from "../service.ts";

const MAX_LISTENERS = 1024;

/** Modern clients' streams of changes. Each has a handler of its own, or it would hear of every caller's. */
export class Listeners {
  readonly #open = new Set<McpHttpHandler>();

  async serve(service: Service, request: Request, parsedBody: JSONRPCRequest): Promise<Response> {
    if (this.#open.size >= MAX_LISTENERS)
      return Response.json(new Refusal(ProtocolErrorCode.InternalError, "Subscription limit reached", parsedBody.id));
    const handler = createMcpHandler(() => adapt(service));
    this.#open.add(handler);
    const unsubscribe = service.subscribe?.((list) => handler.notify[`${list}Changed`]());
    const detach = await subscribeAsAsked(parsedBody, service.relay, ({ params }) =>
      handler.notify.resourceUpdated(String(params?.uri)),
    );
    const end = (): void => {
      if (!this.#open.delete(handler)) return;
      unsubscribe?.();
      detach();
    };

    const response = await handler.fetch(request, { parsedBody });
    const { readable, writable } = new TransformStream<Uint8Array>();
    void Promise.resolve(response.body?.pipeTo(writable, { signal: request.signal })).then(end, end);
    return new Response(readable, response);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open].map((handler) => handler.close()));
  }
}
