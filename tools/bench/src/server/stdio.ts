import { createInterface } from "node:readline";
import { z } from "zod";
import { type Contender, Watched } from "./contender.ts";
import type { Stage } from "./stage.ts";
import { INITIALIZE, Reply, textsOf } from "./protocol.ts";

const Listing = z.object({
  tools: z.array(z.object({ name: z.string(), annotations: z.object({ readOnlyHint: z.boolean() }).partial() })),
});

/** A server on stdio. The client is a bare one, because the SDK's checks take as long as what is being measured. */
export class StdioServer extends Watched {
  readonly #waiting = new Map<number | undefined, (reply: z.infer<typeof Reply>) => void>();
  #lastId = 0;
  /** The names of the tools that only read. */
  reads: string[] = [];

  /** Resolves once the tools are listed. */
  static async start({ stdio }: Contender, { env }: Stage, more: Record<string, string> = {}): Promise<StdioServer> {
    const server = new StdioServer(stdio, { ...env, ...more });
    server.#listen();
    await server.#request("initialize", INITIALIZE);
    server.#send({ method: "notifications/initialized" });
    const { tools } = Listing.parse(await server.#request("tools/list", {}));
    server.reads = tools.filter(({ annotations }) => annotations.readOnlyHint).map(({ name }) => name);
    return server;
  }

  async call(name: string, args: object): Promise<string[]> {
    return textsOf(await this.#request("tools/call", { name, arguments: args }));
  }

  #listen(): void {
    createInterface(this.child.stdout).on("line", (line) => {
      const reply = Reply.parse(JSON.parse(line));
      this.#waiting.get(reply.id)?.(reply);
      this.#waiting.delete(reply.id);
    });
    this.child.stdin.on("error", () => {}); // Its end is reported below, with the reason.
    void this.ended.then(() => {
      for (const answer of this.#waiting.values()) answer({ error: { message: `It ended. ${this.complaints}` } });
    });
  }

  #request(method: string, params: object): Promise<unknown> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      this.#waiting.set(id, ({ result, error }) =>
        error ? reject(new Error(`The server did not answer ${method}. ${error.message}`)) : resolve(result),
      );
      this.#send({ id, method, params });
    });
  }

  #send(message: object): void {
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }
}
