import { randomUUID } from "node:crypto";
import {
  type JSONRPCMessage,
  type McpServer,
  WebStandardStreamableHTTPServerTransport as SessionTransport,
} from "@modelcontextprotocol/server";
import { LRUCache } from "lru-cache";
import { cancelledId, Refusal } from "../message.ts";

export interface SessionLimits {
  total: number;
  perCaller: number;
  idleMs: number;
}

// Few hosts start over when their session is gone, so one must outlive a night's pause.
const LIMITS: SessionLimits = { total: 10_000, perCaller: 1_000, idleMs: 24 * 60 * 60 * 1000 };

const SESSION_NOT_FOUND = -32001;

interface Session {
  caller: string;
  transport: SessionTransport;
}

export type Body = JSONRPCMessage | JSONRPCMessage[] | undefined;

/** Legacy clients' sessions. Without one, such a client can neither be asked a question nor cancel a call. */
export class Sessions {
  readonly #sessions: LRUCache<string, Session>;
  readonly #perCaller: number;

  constructor({ total, perCaller, idleMs }: SessionLimits = LIMITS) {
    this.#perCaller = perCaller;
    this.#sessions = new LRUCache({
      max: total,
      ttl: idleMs,
      ttlAutopurge: true,
      updateAgeOnGet: true,
      disposeAfter: ({ transport }) => void transport.close(),
    });
  }

  /** Answers an `initialize` request. */
  async start(caller: string, server: McpServer, request: Request, parsedBody: Body): Promise<Response> {
    const transport: SessionTransport = new SessionTransport({
      sessionIdGenerator: randomUUID,
      onsessioninitialized: (id) => this.#add(id, { caller, transport }),
      onsessionclosed: (id) => void this.#sessions.delete(id),
    });
    await server.connect(transport);
    return transport.handleRequest(request, { parsedBody });
  }

  /** Answers a later request. To anyone but its own caller, a session does not exist. */
  async continue(caller: string, id: string, request: Request, parsedBody: Body): Promise<Response> {
    const session = this.#sessions.peek(id)?.caller === caller ? this.#sessions.get(id) : undefined;
    if (session === undefined) {
      const refusal = new Refusal(SESSION_NOT_FOUND, "Session not found: start a new one with `initialize`");
      return Response.json(refusal, { status: 404 });
    }
    const response = await session.transport.handleRequest(request, { parsedBody });
    // A cancelled call is never answered, so the SDK would hold its stream open for good.
    const cancelled = parsedBody && !Array.isArray(parsedBody) ? cancelledId(parsedBody) : undefined;
    if (response.ok && cancelled !== undefined) session.transport.closeSSEStream(cancelled);
    return response;
  }

  close(): void {
    this.#sessions.clear();
  }

  /** A caller that keeps starting sessions loses its own oldest before anyone else's. */
  #add(id: string, session: Session): void {
    const own = [...this.#sessions.entries()].filter(([, { caller }]) => caller === session.caller);
    for (const [oldest] of own.slice(this.#perCaller - 1)) this.#sessions.delete(oldest);
    this.#sessions.set(id, session);
  }
}
