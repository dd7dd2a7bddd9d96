import pLimit, { type LimitFunction } from "p-limit";
import { APP } from "./scenario.ts";
import type { StdioServer } from "./stdio.ts";

export interface Exchange {
  tool: string;
  args: object;
  texts: string[];
}

/** Makes a job's calls on the benchmark's repository, and keeps what a model would have written and read. */
export class Agent {
  readonly exchanges: Exchange[] = [];
  readonly #server: StdioServer;
  readonly #inTurn: LimitFunction;

  /** Unless `together`, calls that a job makes at once still go one by one. */
  constructor(server: StdioServer, { together }: { together: boolean }) {
    this.#server = server;
    this.#inTurn = pLimit(together ? Infinity : 1);
  }

  async call(tool: string, own: object): Promise<string[]> {
    const args = { ...APP, ...own };
    const texts = await this.#inTurn(() => this.#server.call(tool, args));
    this.exchanges.push({ tool, args, texts });
    return texts;
  }

  async json(tool: string, own: object): Promise<unknown> {
    const [text = ""] = await this.call(tool, own);
    return JSON.parse(text);
  }

  get seen(): string {
    return this.exchanges.flatMap(({ texts }) => texts).join("\n");
  }
}
