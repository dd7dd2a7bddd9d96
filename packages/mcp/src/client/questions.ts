import {
  type CallToolRequest,
  type CallToolRequestOptions,
  type Client,
  CLIENT_CAPABILITIES_META_KEY,
  type ElicitRequest,
  type ElicitResult,
  isInputRequiredResult,
} from "@modelcontextprotocol/client";
import type { CallToolResult, Question } from "../service.ts";

export type Reply = Pick<ElicitResult, "action" | "content">;
export type Asker = (ask: Question["ask"], signal: AbortSignal) => Reply | Promise<Reply>;

interface Running {
  asker: Asker | false;
  isAsking: boolean;
}

const MAX_ROUNDS = 20;

/** Brings each of a server's questions to whoever made the request that it is about. */
export class Questions {
  readonly #client: Client;
  readonly #fallback: Asker | false;
  readonly #running = new Set<Running>();
  readonly #unplaced: ((request: Running) => void)[] = [];

  constructor(client: Client, fallback: Asker | undefined) {
    this.#client = client;
    this.#fallback = fallback ?? false;
    if (!fallback) return;
    client.setRequestHandler("elicitation/create", async ({ params }, { mcpReq }) => {
      const request = await new Promise<Running>((resolve) => {
        this.#unplaced.push(resolve);
        this.#place();
      });
      return put(params, request.asker, mcpReq.signal).finally(() => (request.isAsking = false));
    });
  }

  /** A modern server ends the call with its questions, and is called again with the answers. */
  async call(
    params: CallToolRequest["params"],
    options: CallToolRequestOptions,
    asker: Asker | false,
  ): Promise<CallToolResult> {
    if (this.#client.getProtocolEra() !== "modern")
      return this.during(asker, () => this.#client.callTool(params, options));
    const _meta = { ...params._meta, [CLIENT_CAPABILITIES_META_KEY]: asker ? { elicitation: { form: {} } } : {} };
    let answers = {};
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const result = await this.#client.callTool(
        { ...params, ...answers, _meta },
        { ...options, allowInputRequired: true },
      );
      if (!isInputRequiredResult(result)) return result;
      const inputResponses: Record<string, Reply> = {};
      for (const [key, request] of Object.entries(result.inputRequests ?? {})) {
        if (request.method !== "elicitation/create")
          throw new Error(`it asked for ${request.method}, which is not offered`);
        inputResponses[key] = await put(request.params, asker, options.signal ?? new AbortController().signal);
      }
      answers = { inputResponses, requestState: result.requestState };
    }
    throw new Error(`it was still asking after ${MAX_ROUNDS} rounds`);
  }

  /** Makes a request in the middle of which a legacy server may ask. */
  async during<Result>(asker: Asker | false, request: () => Promise<Result>): Promise<Result> {
    const running = { asker, isAsking: false };
    this.#running.add(running);
    try {
      return await request();
    } finally {
      this.#running.delete(running);
      this.#place();
    }
  }

  /**
   * A legacy question does not name its request. That request cannot end unanswered, so the question waits until only
   * one is left. When several are all waiting, none is guessed: their questions are cancelled.
   */
  #place(): void {
    const candidates = [...this.#running].filter(({ isAsking }) => !isAsking);
    if (this.#unplaced.length === 0 || this.#unplaced.length < candidates.length) return;
    const [only = { asker: this.#fallback, isAsking: false }, another] = candidates;
    const request: Running = another ? { asker: false, isAsking: false } : only;
    request.isAsking = true;
    for (const resolve of this.#unplaced.splice(0)) resolve(request);
  }
}

async function put(params: ElicitRequest["params"], asker: Asker | false, signal: AbortSignal): Promise<Reply> {
  if (params.mode === "url") return { action: "decline" };
  if (!asker) return { action: "cancel" };
  const { properties: fields, required } = params.requestedSchema;
  return asker({ message: params.message, fields, ...(required && { required }) }, signal);
}
