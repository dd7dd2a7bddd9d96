import assert from "node:assert/strict";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import pLimit from "p-limit";
import type { z } from "zod";
import type { JobName } from "./jobs.ts";

/** The model's last words, which are the same whoever fetched the answer. */
const REPLY_TOKENS = 60;
/** A host sends reads together, and writes one by one. */
const READS_AT_ONCE = 16;

export type Call = [tool: string, args: object];

/** What a host offers its model. */
export interface Toolbox {
  instructions: string;
  tools: { name: string; description?: string; inputSchema: object; annotations?: { readOnlyHint?: boolean } }[];
  /** The text that the model is shown. It throws if the call failed. */
  call: (...call: Call) => Promise<string>;
}

/** Plays the model, and returns what its answer rests on. */
export type Route = (chat: Chat) => Promise<string>;
export type Routes = Record<JobName, Route>;

export interface Usage {
  input: number;
  output: number;
  turns: number;
}

/** They are for the transport, so a host need not show them. */
const withoutHeaderMarks = (key: string, value: unknown): unknown => (key === "x-mcp-header" ? undefined : value);

/** One conversation, counted as a model's provider bills it: each turn reads all that came before. */
export class Chat {
  /** All that the model has read and written, in order. */
  readonly transcript: string[] = [];
  readonly #toolbox: Toolbox;
  readonly #usage: Usage = { input: 0, output: 0, turns: 0 };
  #length = 0;

  constructor(toolbox: Toolbox, prompt: string) {
    this.#toolbox = toolbox;
    const tools = toolbox.tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    this.#append([toolbox.instructions, JSON.stringify(tools, withoutHeaderMarks), prompt]);
  }

  /** One turn, with calls that do not depend on each other. */
  async turn(calls: Call[]): Promise<string[]> {
    const tools = calls.map(
      ([name]) => this.#toolbox.tools.find((tool) => tool.name === name) ?? assert.fail(`${name} is not listed`),
    );
    this.#usage.turns++;
    this.#usage.input += this.#length;
    this.#usage.output += this.#append(calls.map(([name, args]) => JSON.stringify({ name, arguments: args })));
    const limit = pLimit(tools.every(({ annotations }) => annotations?.readOnlyHint) ? READS_AT_ONCE : 1);
    const results = await limit.map(calls, (call) => this.#toolbox.call(...call));
    this.#append(results);
    return results;
  }

  /** A turn with one call. */
  async call(...call: Call): Promise<string> {
    return (await this.turn([call])).join("");
  }

  async json<Value>(shape: z.ZodType<Value>, ...call: Call): Promise<Value> {
    return shape.parse(JSON.parse(await this.call(...call)));
  }

  /** With the turn in which the model answers. */
  get usage(): Usage {
    const { input, output, turns } = this.#usage;
    return { input: input + this.#length, output: output + REPLY_TOKENS, turns: turns + 1 };
  }

  #append(texts: string[]): number {
    const tokens = texts.reduce((sum, text) => sum + countTokens(text), 0);
    this.transcript.push(...texts);
    this.#length += tokens;
    return tokens;
  }
}
