import { isObject, type JsonObject } from "@hubward/core/internal";
import { expect } from "vitest";
import { z } from "zod";
import type { Connected } from "./clients.ts";
import { strictValidator } from "./validators.ts";

/** Calls tools as a host does, and holds every result to the contract that all results share. */
export interface Agent extends Connected {
  tools: {
    name: string;
    description?: string;
    inputSchema: JsonObject;
    outputSchema?: JsonObject;
    annotations?: JsonObject;
  }[];
  /** The result of a call that must succeed. */
  call: (tool: string, args?: JsonObject) => Promise<JsonObject>;
  /** The same, with `confirm: true`, and once more if the user has to see the preview first. */
  write: (tool: string, args?: JsonObject) => Promise<JsonObject>;
  /** Either outcome of such a write. */
  confirmed: Agent["attempt"];
  /** The `error` of a call that must fail. */
  fail: (tool: string, args?: JsonObject) => Promise<JsonObject>;
  /** Every page of a read, following `next`. */
  pages: (tool: string, args?: JsonObject) => Promise<JsonObject[]>;
  /** Either outcome: `value` is the JSON of the text block, and `blocks` is all the content. */
  attempt: (tool: string, args?: JsonObject) => Promise<{ isError: boolean; value: JsonObject; blocks: JsonObject[] }>;
}

const Json = z.record(z.string(), z.unknown());
const Result = z.object({
  isError: z.boolean().default(false),
  content: z.tuple(
    [z.object({ type: z.literal("text"), text: z.string() })],
    z.looseObject({ type: z.literal("image") }),
  ),
  structuredContent: Json.optional(),
});
const ErrorBody = z.object({
  error: z.looseObject({ code: z.string(), message: z.string().min(1), hint: z.string().min(1) }),
});

export async function createAgent(connected: Connected, maxResultBytes = 32_768): Promise<Agent> {
  // Neither SDK checks a result against its schema until it has listed the tools.
  const { tools } = await connected.sdk.listTools();

  const attempt: Agent["attempt"] = async (name, args = {}) => {
    const { isError, content, structuredContent } = Result.parse(
      await connected.sdk.callTool({ name, arguments: args }),
    );
    const [{ text }] = content;
    const value = Json.parse(JSON.parse(text));
    const schema = tools.find((tool) => tool.name === name)?.outputSchema;
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxResultBytes);
    expect(structuredContent).toEqual(isError || !schema ? undefined : value);
    if (isError) ErrorBody.parse(value);
    else if (schema) expect(strictValidator.getValidator(schema)(value).errorMessage, name).toBeUndefined();
    return { isError, value, blocks: content };
  };

  const call: Agent["call"] = async (name, args) => {
    const { isError, value } = await attempt(name, args);
    if (isError) throw new Error(`${name} failed: ${JSON.stringify(value)}`);
    return value;
  };

  const confirmed: Agent["confirmed"] = async (name, args) => {
    const first = await attempt(name, { ...args, confirm: true });
    const isUnseen = isObject(first.value.error) && first.value.error.code === "confirmation_required";
    return isUnseen ? attempt(name, { ...args, confirm: true }) : first;
  };

  return {
    ...connected,
    tools,
    attempt,
    call,
    async write(name, args) {
      const { isError, value } = await confirmed(name, args);
      if (isError) throw new Error(`${name} failed: ${JSON.stringify(value)}`);
      return value;
    },
    confirmed,
    async fail(name, args) {
      const { isError, value } = await attempt(name, args);
      if (!isError) throw new Error(`${name} should have failed, but gave: ${JSON.stringify(value)}`);
      return ErrorBody.parse(value).error;
    },
    async pages(name, args) {
      const pages = [await call(name, args)];
      for (let next = pages[0]?.next; isObject(next); next = pages.at(-1)?.next)
        pages.push(await call(name, { ...args, ...next }));
      return pages;
    },
  };
}
